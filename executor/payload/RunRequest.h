#pragma once

#include "base/Result.h"
#include "base/Text.h"
#include "payload/McpPlan.h"
#include "records/Recording.h"

#include <map>

namespace mayfly {

/// What a caller may choose. Everything else comes from the signed policy.
struct RunRequest {
    static constexpr int64_t longestArgument = 128 * kib - 1;
    static constexpr int64_t mostArgumentBytes = mib;
    static constexpr size_t longestLabel = 256;

    std::string policy = "default";
    std::string tenant = "local";
    std::optional<std::string> entry;
    std::vector<std::string> arguments;
    std::map<std::string, std::string> environment;
    std::optional<std::string> archivePassword;
    std::optional<std::string> taskId;
    std::optional<std::string> idempotencyKey;
    /// Gives the tool a terminal, of this size at first.
    std::optional<TerminalSize> terminal;
    /// A draft, signed for trials only, to run under instead of the installed policy.
    std::optional<std::string> trial;
    /// The tool is an MCP server, and the engine has its stdin.
    std::optional<McpPlan> mcp;
    /// The MCP tool that an agent called, for watchers.
    std::optional<std::string> agentCall;
    /// A prepared layer to mount, by name, name@version or digest.
    std::optional<std::string> layer;
    /// The parcel then has only inputs, and `entry` chooses among the layer's commands.
    bool layerIsTool = false;
    /// The run is refused unless the policy of that name has this digest.
    std::optional<std::string> policySha256;
    /// Of the request to the broker that the run answers.
    std::optional<std::string> invocationSha256;
    MAYFLY_FIELDS(policy, tenant, entry, arguments, environment, archivePassword, taskId, idempotencyKey,
                  terminal, trial, layer, layerIsTool, mcp, agentCall, policySha256, invocationSha256)

    Status validate() const;

    /// Equal for two requests that ask for the same work on the same files. It is stored with idempotency
    /// keys.
    [[nodiscard]] std::string fingerprint(std::string_view fileListing) const;
};

} // namespace mayfly
