#pragma once

#include "base/Result.h"

#include <vector>

namespace mayfly {

struct McpCall {
    std::string tool;
    /// A JSON object.
    std::string arguments = "{}";
    /// The call is not made unless the server lists the tool with a definition that has this digest.
    std::optional<std::string> definitionSha256;
    MAYFLY_FIELDS(tool, arguments, definitionSha256)
};

/// What the engine is to ask of a tool that is an MCP server: its tools, and then these calls in order.
struct McpPlan {
    static constexpr int64_t usualPatienceSeconds = 60;

    /// The digest under which the server's tools are pinned. `mcp::planFor` makes it.
    std::string server;
    std::vector<McpCall> calls;
    /// For each answer. With zero, only the policy's limits apply.
    int64_t patienceSeconds = usualPatienceSeconds;
    /// Opens with `initialize`, for a server that is known to be of the older generation.
    bool skipDiscovery = false;
    MAYFLY_FIELDS(server, calls, patienceSeconds, skipDiscovery)

    Status validate() const;
};

} // namespace mayfly
