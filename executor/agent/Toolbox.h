#pragma once

#include "agent/Errand.h"
#include "mcp/Rpc.h"

namespace mayfly::agent {

/// What an agent is offered. Each request has a thread and an errand of its own.
class Toolbox {
public:
    /// Is told of each run that has ended, on that request's thread.
    using Witness = std::function<void(const Aftermath&)>;

    virtual ~Toolbox() = default;

    [[nodiscard]] virtual std::string instructions() const = 0;
    virtual Result<std::vector<mcp::Tool>> tools(Errand& errand) = 0;
    /// Gives `mcp::success` or `mcp::failure`. An error becomes a result with `isError`, which a model can
    /// read.
    virtual Result<mcp::JsonObject> call(const mcp::Tool& tool, const mcp::JsonObject& arguments,
                                         Errand& errand) = 0;
};

/// The result of a call, with one piece of text.
mcp::JsonObject textResult(std::string_view text, bool isError);

/// The response that gives this result of a run.
mcp::JsonObject resultOfRun(mcp::JsonObject result, const RunResult& run);

/// The tool's name as a run's `agentCall`.
std::string labelOf(const mcp::Tool& tool);

} // namespace mayfly::agent
