#include "lifecycle/Authorization.h"

#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

Result<PolicyRef> tryToInstall(const Services& services, const std::string& token)
{
    const VerifiedPolicy policy = TRY(services.policies.verify(token).during("the policy"));
    TRY(policy->checkNotExpired().during("the policy " + policy->name));
    TRY(TRY(currentTrust(services)).checkPolicy(policy.ref(), policy.token()));
    if (const auto installed = services.policies.load(policy->name);
        installed && json::encode(**installed) == json::encode(*policy))
        return refuse("version {} of the policy {} is installed already", policy->version, policy->name)
            .withCure("Raise its version, or give it a new name.");
    TRY(services.store.write([&](Db& db) -> Status {
        TRY(policy_versions::accept(db, policy.ref(), policy.token()));
        // Before the commit: the other way round, a failure would leave only a file that is too old to use.
        return services.policies.save(policy);
    }));
    return policy.ref();
}

} // namespace

Result<Trust> currentTrust(const Services& services)
{
    return services.store.read<Trust>([&](Db& db) { return trust_log::read(db, services.keys); });
}

Status checkInForce(const Services& services, const Authority& authority)
{
    const Trust trust = TRY(currentTrust(services));
    TRY(trust.checkPolicy(authority.policy.ref(), authority.policy.token()));
    if (authority.layer)
        TRY(trust.checkLayer(authority.layer->digest, authority.layer->token));
    return trust.checkImage(authority.image.digest, authority.image.token);
}

Result<VerifiedPolicy> currentPolicy(const Services& services, const std::string& name)
{
    VerifiedPolicy policy = TRY(services.policies.load(name));
    TRY(policy->checkNotExpired().during("the policy " + name));
    TRY(services.store.consult([&](Db& db) { return policy_versions::check(db, policy.ref()); }));
    TRY(TRY(currentTrust(services)).checkPolicy(policy.ref(), policy.token()));
    return policy;
}

Result<VerifiedPolicy> policyFor(const Services& services, const RunRequest& request)
{
    if (!request.trial)
        return currentPolicy(services, request.policy);
    VerifiedPolicy trial =
        TRY(VerifiedPolicy::verifyTrial(*request.trial, services.keys.authoring).during("the trial"));
    const Trust trust = TRY(currentTrust(services));
    TRY(trust.checkPolicy(trial.ref(), trial.token()));
    // Evidence keeps the token, which would otherwise run in every home that trusts its signer.
    if (jws::signerOf(trial.token()) != trust.own().key.id())
        return refuse("a trial must be signed by this home's own key")
            .withCure("Start a new trial of the draft here.");
    return trial;
}

Result<Authority> authorize(const Services& services, const VerifiedPolicy& policy, const std::string& tenant)
{
    TRY(policy.permitsTenant(tenant));
    TRY(services.store.write([&](Db& db) -> Status {
        // Its file may have been put in place by hand.
        if (!policy.isTrial())
            return policy_versions::accept(db, policy.ref(), policy.token());
        blobs::put(db, policy.token());
        return {};
    }));
    Authority authority{policy, TRY(services.images.open(policy->image))};
    TRY(checkInForce(services, authority));
    return authority;
}

Result<PolicyRef> installPolicy(const Services& services, const std::string& token)
{
    auto installed = tryToInstall(services, token);
    if (!installed && installed.error().refusal) {
        TRY(services.store.write([&](Db& db) {
            log::append(
                db, "policy.refused", std::nullopt,
                log::Note{{"sha256", sha256Hex(trimmed(token))}, {"reason", installed.error().message}});
            return Status();
        }));
    }
    return installed;
}

} // namespace mayfly
