#include "broker/Lookups.h"

#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "evidence/Retention.h"
#include "trust/Jws.h"

namespace mayfly::broker {
namespace {

using RunUse = std::function<Result<Answer>(const RunResult&)>;

Result<Answer> withOwnRun(const EngineClient& engine, const std::string& tenant, const std::string& id,
                          const Refusal& missing, const RunUse& use)
{
    const auto run = engine.call(api::ShowRun{id});
    if (!run && !run.error().refusal)
        return Failure(run.error());
    if (run && run->tenant != tenant)
        return Answer::refusing({missing.problem, missing.detail,
                                 fmt::format("it asked about {} of the tenant {}", run->id, run->tenant),
                                 true});
    return run && run->status ? use(*run) : Answer::refusing(missing);
}

std::optional<std::string> digestNamed(const RunResult& run, const std::string& name)
{
    for (const OutputDigest& output : run.output) {
        if (name == nameOf(output.stream) || name == output.sha256)
            return output.sha256;
    }
    return std::ranges::count(run.artifacts, name, &FileDigest::sha256) > 0 ? std::optional(name)
                                                                            : std::nullopt;
}

Result<Answer> answerBytes(const Home& home, const RunResult& run, const std::string& sha256)
{
    bool expired = false;
    int64_t size = 0;
    // Checked whole beforehand, since an answer that has begun cannot be taken back.
    TRY(readStore(home.evidence(), [&](Db& db) {
        expired = !retention::checkNotExpired(db, run);
        size = blobs::sizeOf(db, sha256);
        return expired ? Status() : blobs::stream(db, sha256, [](std::string_view) { return Status(); });
    }));
    if (expired)
        return Answer::refusing({Problem::OutputExpired, "retention has removed the output of " + run.id});
    return Answer::of("application/octet-stream", size,
                      std::bind_front(blobs::readerOf(home.evidence()), sha256));
}

} // namespace

Result<Answer> answerAbsence(const EngineClient& engine, const std::string& tenant, const AbsenceQuery& query)
{
    const Refusal missing{Problem::NotFound,
                          "no finished run had this sandbox, this workspace and these leases"};
    if (!query.workspaceId.starts_with(workspacePrefix))
        return Answer::refusing(missing);
    const auto lookAgain = [&](const RunResult& run) -> Result<Answer> {
        const std::vector<std::string> leases = leaseIdsAmong(run.cleanup.resources, query.sandboxId);
        const auto isOfRun = [&](const std::string& lease) { return contains(leases, lease); };
        if (run.sandboxId != query.sandboxId || !std::ranges::all_of(query.credentialLeaseIds, isOfRun))
            return Answer::refusing(missing);
        const std::string token = TRY(engine.call(api::RecheckAbsence{run.id}));
        // The engine has verified it, and the caller will.
        const bool absent = TRY(json::decode<AbsenceReceipt>(jws::unverifiedPayload(token))).absent;
        return Answer::ofJson(
            json::encode(AbsenceBody{absent ? Outcome::Pass : Outcome::Fail, sha256Hex(token), token}));
    };
    return withOwnRun(engine, tenant, query.workspaceId.substr(workspacePrefix.size()), missing, lookAgain);
}

Result<Answer> answerOutputs(const EngineClient& engine, const std::string& tenant, const std::string& path)
{
    const Refusal missing{Problem::NotFound, "there is no such output"};
    const size_t slash = path.find('/');
    return withOwnRun(
        engine, tenant, path.substr(0, slash), missing, [&](const RunResult& run) -> Result<Answer> {
            if (!terminalStateOf(run))
                return Answer::refusing(missing);
            if (slash == std::string::npos)
                return Answer::ofJson(
                    json::encode(OutputsBody{run.output, run.artifacts, *run.receipts.execution}));
            const auto sha256 = digestNamed(run, path.substr(slash + 1));
            return sha256 ? answerBytes(engine.home(), run, *sha256) : Answer::refusing(missing);
        });
}

} // namespace mayfly::broker
