#pragma once

#include "base/Home.h"
#include "evidence/Store.h"
#include "mcp/Exchange.h"
#include "payload/RunRequest.h"

/// The definitions that a server's tools are held to. The first whole listing is pinned, and a later one only
/// when the user accepts it. A pin is a log entry, so none can be changed or removed unseen.
namespace mayfly::mcp {

struct Pin {
    /// The run that listed them.
    std::string runId;
    std::vector<Tool> tools;
};

/// A plan that only lists, for `tool` as the user named it. Give it a request that is otherwise complete: a
/// pin belongs to a path or a package, whatever its content or version, with one tenant, entry and arguments.
Result<McpPlan> planFor(const Home& home, const std::string& tool, const RunRequest& request);

namespace pins {

/// The latest for the `server` of a plan.
Result<std::optional<Pin>> find(Db& db, const PublicKey& logKey, const std::string& server);
/// The same, without the engine.
Result<std::optional<Pin>> find(const Home& home, const std::string& server);

/// Pins the tools that the run listed.
Status add(Db& db, const std::string& runId, const Exchange& exchange);

} // namespace pins
} // namespace mayfly::mcp
