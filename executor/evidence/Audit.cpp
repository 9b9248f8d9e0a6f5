#include "evidence/Audit.h"

#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "evidence/RunTable.h"
#include "records/Receipts.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

Status checkStored(Db& db, const std::string& sha256, const std::string& what)
{
    return blobs::stream(db, sha256, [](std::string_view) { return Status(); }).during(what);
}

template <class Document>
Result<Document> storedDocument(Db& db, const std::string& sha256, std::string_view type,
                                const RunResult& run, const PublicKey& key)
{
    const std::string token = TRY(blobs::get(db, sha256).during(type));
    auto document = TRY(json::decode<Document>(TRY(jws::verifyPayload(token, type, key).during(type))));
    if (document.runId != run.id)
        return refuse("its {} belongs to another run", type);
    return document;
}

Status checkNoRollback(Db& db, const log::Entry& installed)
{
    const auto policy = TRY(json::decode<policy_versions::Installation>(installed.data.text));
    if (policy_versions::highest(db, policy.name) < policy.version)
        return refuse("the table of policy versions has forgotten version {} of {}", policy.version,
                      policy.name);
    return {};
}

Status checkExecution(Db& db, const RunResult& run, const TrustedKeys& keys)
{
    const auto receipt = TRY(
        jws::verify<ExecutionReceipt>(*run.receipts.execution, keys.receipt).during("its execution receipt"));
    if (receipt.runId != run.id || receipt.sandboxId != run.sandboxId || receipt.exitCode != run.exitCode ||
        receipt.manifestSha256 != run.manifestSha256 ||
        json::encode(receipt.policy) != json::encode(run.policy))
        return refuse("its execution receipt and its result disagree");

    const std::string policy = TRY(blobs::get(db, receipt.policy.sha256).during("its policy"));
    TRY(jws::verifyPayload(policy, "mayfly.policy.v1", keys.authoring).during("its policy"));
    const auto manifest =
        TRY(storedDocument<Manifest>(db, receipt.manifestSha256, Manifest::jwsType, run, keys.receipt));
    TRY(checkStored(db, manifest.filesSha256, "its list of files"));
    TRY(checkStored(db, manifest.commandSha256, "its command"));
    TRY(storedDocument<Observation>(db, receipt.isolationSha256, Observation::isolationType, run,
                                    keys.receipt));
    TRY(storedDocument<Observation>(db, receipt.egressSha256, Observation::egressType, run, keys.receipt));
    for (const OutputDigest& output : receipt.output)
        TRY(checkStored(db, output.sha256, fmt::format("its {}", nameOf(output.stream))));
    if (receipt.recordingSha256)
        TRY(checkStored(db, *receipt.recordingSha256, "its recording"));
    for (const FileDigest& artifact : receipt.artifacts)
        TRY(checkStored(db, artifact.sha256, "its artifact " + artifact.path));
    return {};
}

Status checkAbsence(const RunResult& run, const TrustedKeys& keys)
{
    const auto receipt =
        TRY(jws::verify<AbsenceReceipt>(*run.receipts.absence, keys.verifier).during("its absence receipt"));
    if (receipt.runId != run.id || receipt.sandboxId != run.sandboxId ||
        (run.cleanup.absent && !receipt.absent))
        return refuse("its absence receipt and its result disagree");
    if (run.receipts.execution && receipt.executionReceiptSha256 != sha256Hex(*run.receipts.execution))
        return refuse("its absence receipt does not follow its execution receipt");
    if (run.outcome == Outcome::Pass && !receipt.seenAliveAt)
        return refuse("the verifier never saw its sandbox alive");
    return {};
}

} // namespace

Status checkChain(Db& db, const RunResult& run, const TrustedKeys& keys)
{
    if (run.outcome == Outcome::Pass &&
        !(run.receipts.execution && run.receipts.absence && run.cleanup.absent))
        return refuse("it claims to have passed without its receipts");
    if (run.receipts.execution)
        TRY(checkExecution(db, run, keys));
    return run.receipts.absence ? checkAbsence(run, keys) : Status();
}

Result<RunResult> readBack(Db& db, const std::string& runId, const TrustedKeys& keys)
{
    std::optional<RunResult> run = TRY(runs::find(db, runId, keys.log));
    if (!run || !run->status)
        return refuse("the run {} has no final record", runId);
    const auto entries = TRY(log::provenEntriesOf(db, runId, TRY(log::checkedHead(db, keys.log))));
    if (std::ranges::count(entries, runs::stateEntry, &log::Entry::kind) != std::ssize(run->states))
        return refuse("the log lacks some of the run's states");
    return std::move(*run);
}

AuditReport auditStore(const Path& file, const TrustedKeys& keys)
{
    AuditReport report;
    const Status status = readStore(file, [&](Db& db) -> Status {
        report.checkpoint = log::checkpointNote(db);
        TRY(log::replay(db, keys.log, [&](const log::Entry& entry) -> Status {
            if (entry.kind == policy_versions::installedEntry)
                TRY(checkNoRollback(db, entry));
            if (entry.kind == runs::finalEntry) {
                const auto run = TRY(json::decode<RunResult>(entry.data.text));
                if (runs::finalPosition(db, run.id) != entry.position)
                    return refuse("the index of runs does not lead to this record of the run {}", run.id);
                TRY(checkChain(db, run, keys).during("the run " + run.id));
                ++report.runs;
            }
            ++report.entries;
            return {};
        }));
        if (runs::finishedCount(db) != report.runs)
            return refuse("the index of runs lists a run that the log does not have");
        return {};
    });
    report.verified = status.has_value();
    if (!status)
        report.problem = status.error().text();
    return report;
}

} // namespace mayfly
