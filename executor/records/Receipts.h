#pragma once

#include "records/RunResult.h"

/// What the engine signs.
namespace mayfly {

/// What is to run. Arguments and file names are bytes, so they are kept as blobs and named here by digest.
struct Manifest {
    static constexpr std::string_view jwsType = "mayfly.manifest.v1";

    std::string runId;
    FileDigest tool;
    std::string entry;
    std::string runtime;
    /// Of the list of every file as it was supplied, with size and digest.
    std::string filesSha256;
    /// Scripts whose byte-order mark or CRLF line ends were removed.
    int64_t scriptsNormalised = 0;
    /// Of the read-only drive that holds them, which the guest hashes again.
    std::string driveSha256;
    std::string commandSha256;
    std::vector<std::string> environmentNames;
    std::string environmentSha256;
    /// Of the result's list of the files whose bytes the evidence keeps.
    std::optional<std::string> keptFilesSha256;
    /// The name, size and digest of each prepared layer.
    std::vector<FileDigest> layers;
    MAYFLY_FIELDS(runId, tool, entry, runtime, filesSha256, scriptsNormalised, driveSha256, commandSha256,
                  environmentNames, environmentSha256, keptFilesSha256, layers)
};

enum class Source { HostObserved, GuestReported };

constexpr auto namesOf(Source)
{
    return std::to_array<std::string_view>({"host-observed", "guest-reported"});
}

struct Fact {
    std::string name;
    std::string value;
    Source source{};
    MAYFLY_FIELDS(name, value, source)
};

/// What was seen to be in force before the tool started.
struct Observation {
    static constexpr std::string_view isolationType = "mayfly.isolation-record.v1";
    static constexpr std::string_view egressType = "mayfly.egress-record.v1";

    std::string runId;
    std::string sandboxId;
    std::string observedAt;
    std::vector<Fact> facts;
    MAYFLY_FIELDS(runId, sandboxId, observedAt, facts)
};

struct ExecutionReceipt {
    static constexpr std::string_view jwsType = "mayfly.execution-receipt.v1";

    std::string runId;
    std::string sandboxId;
    std::string tenant;
    std::optional<std::string> taskId;
    PolicyRef policy;
    bool trial = false;
    std::string manifestSha256;
    std::string image;
    std::string runtime;
    ProviderKind provider = ProviderKind::MicroVm;
    /// A Pod has none.
    std::optional<Accelerator> accelerator;
    StartMethod start{};
    std::optional<std::string> templateSha256;
    std::string isolationSha256;
    std::string egressSha256;
    /// How execution ended. Cleanup comes later, and is the absence receipt's subject.
    RunState ending{};
    std::optional<int64_t> exitCode;
    std::optional<std::string> limit;
    std::vector<std::string> limitsReached;
    Usage usage;
    std::vector<OutputDigest> output;
    std::vector<FileDigest> artifacts;
    std::vector<FileDigest> droppedFiles;
    std::optional<std::string> recordingSha256;
    std::optional<std::string> behaviourSha256;
    std::optional<std::string> exchangeSha256;
    /// The members that rest on the guest's word. All others are host-observed.
    std::vector<std::string> guestReported;
    std::string signedAt;
    MAYFLY_FIELDS(runId, sandboxId, tenant, taskId, policy, trial, manifestSha256, image, runtime, provider,
                  accelerator, start, templateSha256, isolationSha256, egressSha256, ending, exitCode, limit,
                  limitsReached, usage, output, artifacts, droppedFiles, recordingSha256, behaviourSha256,
                  exchangeSha256, guestReported, signedAt)
};

} // namespace mayfly
