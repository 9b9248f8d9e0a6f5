#include "lifecycle/Attestation.h"

#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "lifecycle/Spool.h"
#include "trust/Jws.h"

namespace mayfly::attest {

std::string manifest(Db& db, const PrivateKey& key, RunResult& result, const ParcelDigests& files,
                     const worker::PackedPayload& contents, const Workload& workload,
                     const std::optional<Layer>& layer)
{
    Manifest document{.runId = result.id,
                      .tool = files.tool,
                      .entry = printable(contents.launch.entry),
                      .runtime = result.runtime.value(),
                      .filesSha256 = blobs::put(db, files.listing),
                      .scriptsNormalised =
                          std::clamp<int64_t>(contents.scriptsNormalised, 0, PayloadBudget::mostEntries),
                      .driveSha256 = workload.driveSha256,
                      .commandSha256 = blobs::put(db, nulTerminatedWords(workload.command)),
                      // Values may be secrets, so they are not kept.
                      .environmentSha256 = sha256Hex(nulTerminatedWords(workload.environment)),
                      .keptFilesSha256 = digestOfList(result.keptFiles)};
    for (const std::string& variable : workload.environment)
        document.environmentNames.push_back(variable.substr(0, variable.find('=')));
    if (layer)
        document.layers.push_back(layer->ref());
    std::string token = jws::sign(document, key);
    result.manifestSha256 = blobs::put(db, token);
    return token;
}

void enforcement(Db& db, const PrivateKey& key, RunResult& result, const Enforcement& seen)
{
    const auto record = [&](std::string_view type, const std::vector<Fact>& facts) {
        const Observation document{result.id, result.sandboxId.value(), timestamp(), facts};
        return blobs::put(db, jws::signPayload(json::encode(document), type, key));
    };
    result.isolationSha256 = record(Observation::isolationType, seen.isolation);
    result.egressSha256 = record(Observation::egressType, seen.egress);
}

Status behaviour(Db& db, const PrivateKey& key, RunResult& result, const behaviour::Account& account)
{
    result.traceSha256 = TRY(keepText(db, result.id, account.trace));
    result.trafficSha256 = TRY(keepText(db, result.id, account.traffic));
    BehaviourRecord record = account.record;
    record.runId = result.id;
    record.sandboxId = result.sandboxId.value();
    record.signedAt = timestamp();
    result.behaviourSha256 = blobs::put(db, jws::sign(record, key));
    result.findings = std::move(record.findings);
    result.network = std::move(record.network);
    return {};
}

void execution(const PrivateKey& key, RunResult& result, const Origin& origin, const Ending& ending)
{
    ExecutionReceipt receipt{.runId = result.id,
                             .sandboxId = result.sandboxId.value(),
                             .tenant = result.tenant,
                             .taskId = result.taskId,
                             .policy = result.policy.value(),
                             .trial = result.trial,
                             .manifestSha256 = result.manifestSha256.value(),
                             .image = result.image.value(),
                             .runtime = result.runtime.value(),
                             .provider = result.provider,
                             .accelerator = origin.accelerator,
                             .start = origin.start,
                             .templateSha256 = origin.templateSha256,
                             .isolationSha256 = result.isolationSha256.value(),
                             .egressSha256 = result.egressSha256.value(),
                             .ending = ending.status,
                             .exitCode = result.exitCode,
                             .limit = ending.limit,
                             .limitsReached = result.limitsReached,
                             .usage = result.usage,
                             .output = result.output,
                             .artifacts = result.artifacts,
                             .droppedFiles = result.droppedFiles,
                             .recordingSha256 = result.recordingSha256,
                             .behaviourSha256 = result.behaviourSha256,
                             .exchangeSha256 = result.exchangeSha256,
                             .guestReported = {"exit_code", "limits_reached", "usage.memory_bytes",
                                               "usage.disk_bytes", "usage.processes"},
                             .signedAt = timestamp()};
    const bool inPod = result.provider == ProviderKind::Kubernetes;
    if (inPod)
        receipt.guestReported.emplace_back("usage.cpu_ms");
    if (ending.limit == "memory_mib" || (inPod && ending.limit == "cpu_seconds"))
        receipt.guestReported.emplace_back("limit");
    result.receipts.execution = jws::sign(receipt, key);
}

} // namespace mayfly::attest
