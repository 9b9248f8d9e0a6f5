#pragma once

#include "records/Recording.h"

/// The engine at work, as a watcher sees it.
namespace mayfly {

/// The process that submitted a run. It chooses its own name, so that is a hint and no evidence.
struct Caller {
    int64_t pid = 0;
    std::string program;
    MAYFLY_FIELDS(pid, program)
};

/// A run that is live, or has just ended.
struct Glance {
    std::string id;
    std::string tenant;
    std::string tool;
    std::string policy;
    Caller caller;
    /// The MCP tool that an agent called through `mayfly mcp wrap` or `serve`.
    std::optional<std::string> agentCall;
    /// Its policy's limits, once it is authorized.
    std::optional<Usage> ceilings;
    std::vector<StateChange> states;
    bool ended = false;
    /// So far.
    std::optional<Concern> worstFinding;
    MAYFLY_FIELDS(id, tenant, tool, policy, caller, agentCall, ceilings, states, ended, worstFinding)
};

struct CloseUp {
    std::string id;
    Recording recording;
    /// Once it has ended, unless the engine failed to record that.
    std::optional<RunResult> result;
    MAYFLY_FIELDS(id, recording, result)
};

/// How much of something that the engine shares out is taken.
struct Share {
    int64_t taken = 0;
    int64_t total = 0;
    MAYFLY_FIELDS(taken, total)
};

struct Activity {
    /// The live ones first, and then newest first.
    std::vector<Glance> runs;
    std::optional<CloseUp> closeUp;
    Share vcpus;
    Share memoryMib;
    int64_t tenantConcurrency = 0;
    MAYFLY_FIELDS(runs, closeUp, vcpus, memoryMib, tenantConcurrency)
};

} // namespace mayfly
