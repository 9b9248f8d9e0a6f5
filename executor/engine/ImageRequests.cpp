#include "base/Account.h"
#include "engine/Requests.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "lifecycle/Authorization.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

std::vector<VerifiedPolicy> policiesPinning(const std::string& digest, const PolicyFolder& folder)
{
    std::vector<VerifiedPolicy> pinning;
    for (const std::string& name : folder.names()) {
        auto policy = folder.load(name);
        if (policy && (*policy)->image == digest)
            pinning.push_back(std::move(*policy));
    }
    return pinning;
}

Status checkImageUsable(Engine& engine, const Trust& trust, const std::string& digest)
{
    return trust.checkImage(digest, TRY(engine.images.open(digest)).token);
}

api::ImageStatus statusOfImage(Engine& engine, const Trust& trust, const std::string& digest)
{
    api::ImageStatus status{.digest = digest, .bytes = engine.images.bytesOf(digest)};
    if (auto image = engine.images.describe(digest)) {
        status.description = std::move(image->description);
        status.signer = jws::signerOf(image->token);
        if (const Author* author = trust.author(*status.signer))
            status.signerName = author->name;
    }
    for (const VerifiedPolicy& policy : policiesPinning(digest, engine.policies)) {
        const auto current = currentPolicy(engine.services, policy->name);
        status.policies.push_back({policy->name, policy->version,
                                   current ? std::nullopt : std::optional(current.error()),
                                   policy->provider});
    }
    status.revoked = trust.revocations.ofImage(digest).has_value();
    if (const Status usable = checkImageUsable(engine, trust, digest); !usable)
        status.problem = usable.error();
    return status;
}

/// Otherwise a change that someone made meanwhile would be lost, or a revoked policy come back.
Status checkOnlyRepinned(const Services& services, const VerifiedPolicy& successor)
{
    Policy expected = *TRY(currentPolicy(services, successor->name));
    expected.image = successor->image;
    expected.version = successor->version;
    if (json::encode(expected) != json::encode(*successor))
        return refuse("the policy {} was changed meanwhile", successor->name).withCure("Try again.");
    return {};
}

} // namespace

Result<std::vector<api::ImageStatus>> Requests::answer(const api::ListImages&)
{
    const Trust trust = TRY(currentTrust(m_engine.services));
    std::vector<api::ImageStatus> all;
    for (const std::string& digest : m_engine.images.digests())
        all.push_back(statusOfImage(m_engine, trust, digest));
    std::ranges::stable_sort(all, std::greater(), [](const api::ImageStatus& image) {
        return image.description ? image.description->builtAt : std::string();
    });
    return all;
}

Result<api::ImageStatus> Requests::answer(const api::RecordImage& request)
{
    api::ImageStatus status = statusOfImage(m_engine, TRY(currentTrust(m_engine.services)), request.digest);
    if (status.problem)
        return Failure(*status.problem);
    TRY(m_engine.store->write([&](Db& db) {
        log::append(db, "image.installed", std::nullopt,
                    log::Note{{"digest", status.digest},
                              {"name", status.name()},
                              {"signer", status.signer.value_or("")},
                              {"by", accountName()}});
        return Status();
    }));
    return status;
}

Status Requests::answer(const api::RemoveImage& request)
{
    const std::string& digest = request.digest;
    const Trust trust = TRY(currentTrust(m_engine.services));
    const auto checkUnpinned = [&]() -> Status {
        std::vector<std::string> names;
        for (const VerifiedPolicy& policy : policiesPinning(digest, m_engine.policies)) {
            if (!trust.revocations.ofPolicy(policy.ref()) &&
                !trust.revocations.ofKey(jws::signerOf(policy.token())))
                names.push_back(policy->name);
        }
        if (!names.empty())
            return refuse("the image {} is pinned by {}", shortDigest(digest), joinFirst(names, 10))
                .withCure("Pin them to another image first.");
        return {};
    };
    TRY(checkUnpinned());
    m_engine.spares.dropAll(); // they hold their images
    const Fd sole = TRY(m_engine.images.holdAlone(digest));
    TRY(m_engine.store->write([&](Db& db) -> Status {
        // Again, now that no policy can be installed.
        TRY(checkUnpinned());
        log::append(db, "image.removed", std::nullopt, log::Note{{"digest", digest}, {"by", accountName()}});
        return m_engine.images.remove(digest, sole);
    }));
    m_engine.microVms.discardTemplatesOf(digest);
    return {};
}

Result<std::vector<PolicyRef>> Requests::answer(const api::RepinPolicies& request)
{
    const Trust trust = TRY(currentTrust(m_engine.services));
    std::vector<VerifiedPolicy> successors;
    std::vector<Image> held;
    std::vector<PolicyRef> installed;
    for (const std::string& token : request.tokens) {
        const VerifiedPolicy& policy = successors.emplace_back(TRY(m_engine.policies.verify(token)));
        const Image& image = held.emplace_back(TRY(m_engine.images.open(policy->image)));
        TRY(trust.checkImage(image.digest, image.token));
        TRY(trust.checkPolicy(installed.emplace_back(policy.ref()), policy.token()));
    }
    TRY(m_engine.store->write([&](Db& db) -> Status {
        for (const VerifiedPolicy& policy : successors) {
            TRY(checkOnlyRepinned(m_engine.services, policy));
            TRY(policy_versions::accept(db, policy.ref(), policy.token()));
        }
        return m_engine.policies.saveTogether(successors);
    }));
    return installed;
}

} // namespace mayfly
