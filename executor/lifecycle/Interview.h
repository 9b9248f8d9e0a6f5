#pragma once

#include "behaviour/Observer.h"
#include "lifecycle/Journal.h"
#include "mcp/Claims.h"
#include "mcp/Conversation.h"

namespace mayfly {

/// Holds a plan's conversation with a tool that is an MCP server, over the tool's stdin and stdout.
class Interview {
public:
    /// How long a server has to exit once its stdin is closed, before SIGTERM.
    static constexpr Seconds timeToLeave{2};

    Interview(McpPlan plan, const Services& services, behaviour::Observer& observer)
        : m_conversation(std::move(plan))
        , m_services(services)
        , m_observer(observer)
    {
    }

    /// Gives the tool's stdin.
    Result<Fd> begin();
    /// Takes what the tool has printed since, if anything, and writes what is due. Never blocks.
    void advance(int64_t nowMs, std::string_view printed = {});
    /// Empty while there is more to say. A plan that was carried out is a success however the server ends.
    std::optional<Ending> ending(const std::optional<ToolExit>& exit);
    /// Closes the tool's stdin.
    void end();

    /// Holds the tools to their pin and the calls to their claims, and gives the observer the findings.
    Status assess();
    /// Stores the exchange, and pins the tools unless some are.
    Status keepIn(Db& db, RunResult& result) const;

private:
    void markCalls();
    Result<mcp::Exchange> comparedWithPin(Db& db) const;

    mcp::Conversation m_conversation;
    const Services& m_services;
    behaviour::Observer& m_observer;
    Fd m_toolInput;
    std::string m_unwritten;
    std::vector<mcp::CallSpan> m_spans;
};

} // namespace mayfly
