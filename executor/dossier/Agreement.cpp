#include "dossier/Agreement.h"

#include "base/Json.h"
#include "base/Sha256.h"

namespace mayfly {
namespace {

class Differences {
public:
    template <class Signed, class Shown>
    Differences& compare(const char* name, const Signed& asSigned, const Shown& asShown)
    {
        if constexpr (std::equality_comparable_with<Signed, Shown> && !isA<Signed, std::vector>)
            return require(name, asSigned == asShown);
        else
            return require(name, json::encode(asSigned) == json::encode(asShown));
    }

    Differences& require(const char* name, bool agrees)
    {
        if (!agrees)
            m_names.emplace_back(name);
        return *this;
    }

    Status none() const
    {
        return m_names.empty() ? Status() : refuse("it and the run's result disagree on {}", join(m_names));
    }

private:
    std::vector<std::string> m_names;
};

} // namespace

Status checkAgreement(const Policy& policy, const RunResult& run)
{
    return Differences()
        .compare("name", policy.name, run.policy->name)
        .compare("version", policy.version, run.policy->version)
        .require("image", !run.image || policy.image == run.image)
        .none();
}

Status checkAgreement(const Manifest& manifest, const RunResult& run)
{
    const auto isNamedBy = [](const FileDigest& layer, const std::string& digest) {
        return "sha256:" + layer.sha256 == digest;
    };
    return Differences()
        .compare("run_id", manifest.runId, run.id)
        .compare("tool", manifest.tool.path, run.tool)
        .compare("runtime", manifest.runtime, run.runtime)
        .require("layers", std::ranges::equal(manifest.layers, run.layers, isNamedBy))
        .compare("kept_files", manifest.keptFilesSha256, digestOfList(run.keptFiles))
        .none();
}

Status checkAgreement(const Observation& record, const RunResult& run)
{
    return Differences()
        .compare("run_id", record.runId, run.id)
        .compare("sandbox_id", record.sandboxId, run.sandboxId)
        .none();
}

Status checkAgreement(const ExecutionReceipt& receipt, const RunResult& run)
{
    // What went wrong after the tool's end replaces its status and limit, but never in a run that passed.
    const bool passed = run.outcome == Outcome::Pass;
    return Differences()
        .compare("run_id", receipt.runId, run.id)
        .compare("sandbox_id", receipt.sandboxId, run.sandboxId)
        .compare("tenant", receipt.tenant, run.tenant)
        .compare("task_id", receipt.taskId, run.taskId)
        .compare("policy", receipt.policy, run.policy)
        .compare("trial", receipt.trial, run.trial)
        .compare("manifest_sha256", receipt.manifestSha256, run.manifestSha256)
        .compare("image", receipt.image, run.image)
        .compare("runtime", receipt.runtime, run.runtime)
        .compare("provider", receipt.provider, run.provider)
        .compare("accelerator", receipt.accelerator, run.accelerator)
        .compare("start", receipt.start, run.start)
        .compare("isolation_sha256", receipt.isolationSha256, run.isolationSha256)
        .compare("egress_sha256", receipt.egressSha256, run.egressSha256)
        .require("status", !passed || receipt.ending == run.status)
        .compare("exit_code", receipt.exitCode, run.exitCode)
        .require("limit", receipt.limit == run.limit || (!passed && !run.limit))
        .compare("limits_reached", receipt.limitsReached, run.limitsReached)
        .compare("usage", receipt.usage, run.usage)
        .compare("output", receipt.output, run.output)
        .compare("artifacts", receipt.artifacts, run.artifacts)
        .compare("dropped_files", receipt.droppedFiles, run.droppedFiles)
        .compare("exchange_sha256", receipt.exchangeSha256, run.exchangeSha256)
        .compare("recording_sha256", receipt.recordingSha256, run.recordingSha256)
        .compare("behaviour_sha256", receipt.behaviourSha256, run.behaviourSha256)
        .none();
}

Status checkAgreement(const BehaviourRecord& record, const RunResult& run)
{
    return Differences()
        .compare("run_id", record.runId, run.id)
        .compare("sandbox_id", record.sandboxId, run.sandboxId)
        .compare("trace_sha256", record.traceSha256, run.traceSha256)
        .compare("traffic_sha256", record.trafficSha256, run.trafficSha256)
        .require("findings", json::encode(record.findings) == json::encode(run.findings))
        .compare("network", record.network, run.network)
        .none();
}

Status checkAgreement(const AbsenceReceipt& receipt, const RunResult& run)
{
    // Another of the run's jails may have survived, so a receipt for absence does not rule out a failure.
    const bool passed = run.outcome == Outcome::Pass;
    TRY(Differences()
            .compare("run_id", receipt.runId, run.id)
            .compare("sandbox_id", receipt.sandboxId, run.sandboxId)
            .require("cleanup.absent", run.cleanup.absent ? receipt.absent : !passed)
            .compare("cleanup.resources", receipt.resources, run.cleanup.resources)
            .none());
    if (run.receipts.execution && receipt.executionReceiptSha256 != sha256Hex(*run.receipts.execution))
        return refuse("it does not follow the run's execution receipt");
    if (passed && !receipt.seenAliveAt)
        return refuse("the verifier never saw the sandbox alive");
    return {};
}

} // namespace mayfly
