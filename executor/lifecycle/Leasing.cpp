#include "lifecycle/Leasing.h"

#include "base/Random.h"

namespace mayfly {

Status lendSecrets(const SecretStore& store, const Policy& policy, Workload& workload)
{
    for (const SecretGrant& grant : policy.secrets) {
        gateway::Loan loan{{uniqueId("lease"), grant.secret, grant.host, grant.header, grant.variable},
                           "placeholder" + toHex(randomBytes(16))};
        loan.value = TRY(store.read(grant.secret).during("the policy " + policy.name + " grants a secret"));
        workload.environment.push_back(grant.variable + "=" + loan.placeholder);
        workload.loans.push_back(std::move(loan));
    }
    return {};
}

Result<std::unique_ptr<Gateway>> startGateway(const Commission& commission, Claim& claim,
                                              const Workload& workload)
{
    const NetworkMode mode = commission.authority.policy->network.mode;
    if (mode == NetworkMode::Deny)
        return nullptr;
    const Gateway::Plan plan{claim.footprint, workload.loans, mode == NetworkMode::Allow};
    std::ranges::move(plan.resources(), std::back_inserter(claim.footprint.resources));
    claim.footprint.sighting.reset(); // an earlier one would hide them from the proof
    TRY(commission.custody.update(claim));
    return Gateway::start(plan, commission.cancelFd).during("the gateway did not start");
}

} // namespace mayfly
