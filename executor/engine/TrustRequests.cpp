#include "base/Account.h"
#include "engine/Requests.h"
#include "evidence/IndexSearch.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "evidence/SearchSyntax.h"
#include "evidence/Trust.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

constexpr size_t longestReason = 4 * kib;

/// With a key go the images and layers that it signed.
Revocations reachOf(const Revocation& revocation, const ImageFolder& images, const LayerFolder& layers)
{
    Revocations reach{{revocation}};
    for (const std::string& digest : images.digests()) {
        const auto image = images.describe(digest);
        if (image && reach.ofKey(jws::signerOf(image->token)))
            reach.all.push_back({Revocable::Image, digest});
    }
    for (const SignedLayer& layer : layers.describeAll()) {
        if (reach.ofKey(jws::signerOf(layer.token)))
            reach.all.push_back({Revocable::Layer, layer.digest});
    }
    return reach;
}

Result<std::vector<api::PastRun>> runsWithin(Db& db, const Revocations& reach, const PublicKey& logKey)
{
    std::map<std::string, api::PastRun> found;
    for (const Revocation& revoked : reach.all) {
        runs::Filter filter{
            .query = runs::condition(revoked.kind == Revocable::Key ? "signer" : nameOf(revoked.kind),
                                     revoked.subject)};
        for (std::vector<RunResult> page; !(page = TRY(runs::list(db, filter, logKey))).empty();
             filter.before = page.back().id) {
            for (const RunResult& run : page) {
                // A run that was refused has no image, and did not use its policy.
                if (run.policy && run.image &&
                    (revoked.kind != Revocable::Policy || reach.ofPolicy(*run.policy)))
                    found[run.id] = {run.id, run.states.front().at, run.tool, *run.policy,
                                     run.status.value_or(run.state)};
            }
        }
    }
    std::vector<api::PastRun> newestFirst;
    newestFirst.reserve(found.size());
    for (auto& [id, run] : found)
        newestFirst.push_back(std::move(run));
    std::ranges::sort(newestFirst, std::greater(), &api::PastRun::at);
    return newestFirst;
}

/// Gives the revocation that is in force, which is an earlier one if there is any.
Result<Revocation> recordRevocation(Db& db, Engine& engine, const api::Revoke& request)
{
    const Trust trust = trust_log::read(db, engine.keys);
    const std::string& subject = request.subject;
    Revocation revocation{request.kind,  subject,    std::nullopt, std::string(trimmed(request.reason)),
                          accountName(), timestamp()};
    std::optional<Revocation> earlier;
    if (request.kind == Revocable::Policy) {
        const auto installed = engine.policies.load(subject);
        const int64_t version =
            std::max(policy_versions::highest(db, subject), installed ? (*installed)->version : 0);
        if (version == 0)
            return Failure(installed.error());
        revocation.throughVersion = version;
        earlier = trust.revocations.ofPolicy({subject, version});
    } else if (request.kind == Revocable::Key) {
        if (!trust.author(subject))
            return refuse("this home has no key {}", subject).withCure("`mayfly key list` lists them.");
        earlier = trust.revocations.ofKey(subject);
        // Only the own key can name a successor, so a thief with a copy could undo its revocation.
        if (!earlier && subject == trust.own().key.id())
            return refuse("the key {} is the one that this home signs with", subject)
                .withCure("Rotate first, then revoke it.");
    } else {
        if (!isImageDigest(subject))
            return refuse("{} is not the digest of {}", subject,
                          request.kind == Revocable::Image ? "an image" : "a layer");
        earlier = request.kind == Revocable::Image ? trust.revocations.ofImage(subject)
                                                   : trust.revocations.ofLayer(subject);
    }
    if (!earlier)
        log::append(db, Revocation::entryKind, std::nullopt, revocation);
    return earlier.value_or(revocation);
}

} // namespace

Status Requests::answer(const api::AdmitKey& request)
{
    // The ring may run ahead of the commit, since only the log puts a key in force.
    return m_engine.store->write([&](Db& db) -> Status {
        KeyRing(m_engine.keys.authoring).add(TRY(trust_log::admit(db, m_engine.keys, request.token)));
        return {};
    });
}

Result<api::Revoked> Requests::answer(const api::Revoke& request)
{
    if (trimmed(request.reason).empty() || request.reason.size() > longestReason || !isUtf8(request.reason))
        return refuse("a revocation needs a reason, in UTF-8 and of at most {}", sizeInWords(longestReason));
    api::Revoked revoked;
    TRY(m_engine.store->write([&](Db& db) -> Status {
        revoked.revocation = TRY(recordRevocation(db, m_engine, request));
        return {};
    }));
    m_engine.spares.review();

    const Revocations reach = reachOf(revoked.revocation, m_engine.images, m_engine.layers);
    for (const std::string& name : m_engine.policies.names()) {
        const auto policy = m_engine.policies.load(name);
        if (policy && !reach
                           .concerning({.policy = policy->ref(), .image = (*policy)->image},
                                       jws::signerOf(policy->token()))
                           .empty())
            revoked.policies.push_back(name);
    }
    revoked.runs = TRY(m_engine.store
                           ->read<std::vector<api::PastRun>>(
                               [&](Db& db) { return runsWithin(db, reach, m_engine.keys.log); })
                           .during("it is revoked, but the runs that used it cannot be listed"));
    return revoked;
}

} // namespace mayfly
