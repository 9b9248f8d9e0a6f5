#include "base/Account.h"
#include "engine/Requests.h"
#include "evidence/Blobs.h"
#include "evidence/IndexSearch.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "lifecycle/Authorization.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

constexpr size_t longestReason = 4 * kib;

/// Tells whether a revocation bears on a policy with its image.
class Reach {
public:
    Reach(const Revocation& revocation, const ImageFolder& images)
        : m_revoked{{revocation}}
    {
        for (const std::string& digest : images.digests()) {
            const auto image = images.describe(digest);
            if (image && m_revoked.ofKey(jws::signerOf(image->token)))
                m_revoked.all.push_back({Revocable::Image, digest});
        }
    }

    [[nodiscard]] bool covers(const PolicyRef& policy, std::string_view token, const std::string& image) const
    {
        return m_revoked.ofPolicy(policy) || m_revoked.ofKey(jws::signerOf(token)) ||
               m_revoked.ofImage(image);
    }

private:
    Revocations m_revoked;
};

Result<std::vector<api::PastRun>> runsWithin(Db& db, const Reach& reach, const api::Revoke& request,
                                             const PublicKey& logKey)
{
    const std::string_view field = request.kind == Revocable::Key ? "signer" : nameOf(request.kind);
    const runs::Search search = TRY(runs::Search::of(runs::condition(field, request.subject)));
    runs::RowReader reader(db, logKey, search);
    std::vector<api::PastRun> found;
    for (const int64_t number : TRY(runs::index::select(db, search)).matches.newestFirst()) {
        // One that is unverified may well be affected, and must not stand in a revocation's way.
        const RunResult run = reader.numbered(number).record.result;
        if (run.policy && run.image && !run.states.empty() &&
            reach.covers(*run.policy, blobs::get(db, run.policy->sha256).value_or(""), *run.image))
            found.push_back(
                {run.id, run.states.front().at, run.tool, *run.policy, run.status.value_or(run.state)});
    }
    return found;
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
    } else {
        if (!isImageDigest(subject))
            return refuse("{} is not the digest of an image", subject);
        earlier = trust.revocations.ofImage(subject);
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

    const Reach reach(revoked.revocation, m_engine.images);
    for (const std::string& name : m_engine.policies.names()) {
        const auto policy = m_engine.policies.load(name);
        if (policy && reach.covers(policy->ref(), policy->token(), (*policy)->image))
            revoked.policies.push_back(name);
    }
    revoked.runs = TRY(m_engine.store
                           ->read<std::vector<api::PastRun>>(
                               [&](Db& db) { return runsWithin(db, reach, request, m_engine.keys.log); })
                           .during("it is revoked, but the runs that used it cannot be listed"));
    return revoked;
}

} // namespace mayfly
