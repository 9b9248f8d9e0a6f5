#include "lifecycle/Leasing.h"

namespace mayfly {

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
