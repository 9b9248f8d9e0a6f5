#pragma once

#include "records/Finding.h"
#include "records/Proof.h"
#include "records/RunState.h"
#include "records/Traffic.h"

namespace mayfly {

enum class Accelerator { Kvm, Tcg };

constexpr auto namesOf(Accelerator)
{
    return std::to_array<std::string_view>({"kvm", "tcg"});
}

enum class StartMethod { Cold, Template, Spare };

constexpr auto namesOf(StartMethod)
{
    return std::to_array<std::string_view>({"cold", "template", "spare"});
}

enum class Stream { Stdout, Stderr };

constexpr auto namesOf(Stream)
{
    return std::to_array<std::string_view>({"stdout", "stderr"});
}

struct PolicyRef {
    std::string name;
    int64_t version = 0;
    /// Of the compact JWS.
    std::string sha256;
    MAYFLY_FIELDS(name, version, sha256)
};

struct StateChange {
    RunState state{};
    std::string at;
    MAYFLY_FIELDS(state, at)
};

enum class Phase { Unpacking, Authorizing, Queue, Provisioning, Initializing, Running, Capture, Cleanup };

constexpr auto namesOf(Phase)
{
    return std::to_array<std::string_view>({"unpacking", "authorizing", "queue", "provisioning",
                                            "initializing", "running", "capture", "cleanup"});
}

struct PhaseTime {
    Phase phase{};
    int64_t ms = 0;
    MAYFLY_FIELDS(phase, ms)
};

/// Time and output are host-observed. The rest are peaks that the guest reported.
struct Usage {
    int64_t wallMs = 0;
    int64_t cpuMs = 0;
    int64_t outputBytes = 0;
    int64_t memoryBytes = 0;
    int64_t diskBytes = 0;
    int64_t processes = 0;
    MAYFLY_FIELDS(wallMs, cpuMs, outputBytes, memoryBytes, diskBytes, processes)
};

struct FileDigest {
    std::string path;
    int64_t size = 0;
    std::string sha256;
    MAYFLY_FIELDS(path, size, sha256)
};

/// Of the list's canonical JSON. Nothing if it is empty.
std::optional<std::string> digestOfList(const std::vector<FileDigest>& files);

struct OutputDigest {
    Stream stream{};
    int64_t size = 0;
    std::string sha256;
    MAYFLY_FIELDS(stream, size, sha256)
};

struct RejectedArtifact {
    std::string path;
    std::string reason;
    MAYFLY_FIELDS(path, reason)
};

struct Cleanup {
    bool absent = false;
    std::vector<ResourceCheck> resources;
    MAYFLY_FIELDS(absent, resources)
};

/// Compact JWS.
struct Receipts {
    std::optional<std::string> execution;
    std::optional<std::string> absence;
    MAYFLY_FIELDS(execution, absence)
};

struct NetworkDecision {
    std::string host;
    int64_t port = 0;
    Decision decision{};
    MAYFLY_FIELDS(host, port, decision)
};

/// A run as scripts see it, live or finished. Its members are described in docs/results.md.
struct RunResult {
    std::string id;
    std::string tenant;
    std::optional<std::string> taskId;
    std::string tool;
    RunState state{};
    std::optional<RunState> status;
    std::optional<Outcome> outcome;
    std::optional<int64_t> exitCode;
    std::optional<std::string> limit;
    std::vector<std::string> limitsReached;
    std::optional<std::string> reason;
    std::optional<PolicyRef> policy;
    /// The policy was a draft, which was not installed.
    bool trial = false;
    std::optional<std::string> manifestSha256;
    std::optional<std::string> image;
    std::optional<std::string> runtime;
    std::optional<std::string> sandboxId;
    ProviderKind provider = ProviderKind::MicroVm;
    std::optional<Accelerator> accelerator;
    std::optional<StartMethod> start;
    std::vector<StateChange> states;
    std::vector<PhaseTime> phases;
    Usage usage;
    std::vector<OutputDigest> output;
    std::vector<FileDigest> artifacts;
    std::vector<RejectedArtifact> rejectedArtifacts;
    std::vector<FileDigest> keptFiles;
    std::optional<std::string> isolationSha256;
    std::optional<std::string> egressSha256;
    std::optional<std::string> recordingSha256;
    std::optional<std::string> behaviourSha256;
    std::optional<std::string> traceSha256;
    std::optional<std::string> trafficSha256;
    /// Files that the tool left outside its output folder.
    std::vector<FileDigest> droppedFiles;
    std::vector<RejectedArtifact> omittedDroppedFiles;
    /// The digests of the prepared layers that were mounted.
    std::vector<std::string> layers;
    /// Of what was said to and by an MCP server.
    std::optional<std::string> exchangeSha256;
    Cleanup cleanup;
    Receipts receipts;
    std::optional<std::vector<Finding>> findings;
    std::vector<NetworkDecision> network;
    MAYFLY_FIELDS(id, tenant, taskId, tool, state, status, outcome, exitCode, limit, limitsReached, reason,
                  policy, trial, manifestSha256, image, runtime, sandboxId, provider, accelerator, start,
                  states, phases, usage, output, artifacts, rejectedArtifacts, keptFiles, isolationSha256,
                  egressSha256, recordingSha256, behaviourSha256, traceSha256, trafficSha256, droppedFiles,
                  omittedDroppedFiles, layers, exchangeSha256, cleanup, receipts, findings, network)

    [[nodiscard]] bool reached(RunState wanted) const;
};

/// Exit statuses of `mayfly run`, other than the tool's own.
namespace exit_status {
inline constexpr int cleanupNotProven = 123;
inline constexpr int timedOut = 124;
inline constexpr int refusedOrFailed = 125;
inline constexpr int cancelled = 130;
inline constexpr int limitExceeded = 137;
} // namespace exit_status

int exitStatusOf(const RunResult& result);

} // namespace mayfly
