#pragma once

#include "agent/Errand.h"
#include "cli/RunOptions.h"

namespace mayfly::cli {

/// A server's files as they are now, and a request that lists its tools.
struct McpTarget {
    RunRequest request;
    Parcel parcel;
};

/// What `mcp list`, `call` and `wrap` share.
struct McpOptions : RunOptions {
    int64_t timeoutSeconds = McpPlan::usualPatienceSeconds;
    const std::vector<std::string>* arguments = nullptr;

    void declareServer(Command command);
    Result<McpTarget> target(const EngineClient& engine) const;
};

const std::vector<std::string>& serverArguments(Command command);

/// Says on stderr what a person should know of a run besides its answer.
void sayRemarks(const agent::Aftermath& aftermath);

/// `mcp wrap`, `serve` and `config`.
void addMcpForAgents(Command mcp);

} // namespace mayfly::cli
