#include "lifecycle/Interview.h"

#include "lifecycle/Spool.h"
#include "mcp/Pins.h"

#include <unistd.h>

namespace mayfly {

Result<Fd> Interview::begin()
{
    Pipe pipe = TRY(makePipe());
    TRY(makeNonBlocking(pipe.writeEnd.get()));
    m_toolInput = std::move(pipe.writeEnd);
    return std::move(pipe.readEnd);
}

void Interview::advance(int64_t nowMs, std::string_view printed)
{
    m_conversation.passTime(nowMs);
    m_conversation.hear(printed);
    markCalls();
    m_unwritten += m_conversation.takeSpeech();
    if (m_toolInput && !m_unwritten.empty())
        m_unwritten.erase(
            0, std::max<ssize_t>(write(m_toolInput.get(), m_unwritten.data(), m_unwritten.size()), 0));
}

void Interview::markCalls()
{
    const Behaviour& seen = m_observer.soFar();
    const mcp::Mark now{seen.trace.events.size(), seen.traffic.contacts.size()};
    const std::vector<mcp::Call>& calls = m_conversation.exchange().calls;
    m_spans.resize(calls.size(), {now});
    for (size_t index = 0; index < calls.size(); ++index) {
        if (calls[index].answeredAtMs && !m_spans[index].answered)
            m_spans[index].answered = now;
    }
}

std::optional<Ending> Interview::ending(const std::optional<ToolExit>& exit)
{
    if (exit)
        m_conversation.noteExit(exit->code);
    if (!m_conversation.over())
        return std::nullopt;
    const std::optional<std::string>& problem = m_conversation.exchange().problem;
    if (m_conversation.ranOutOfPatience())
        return Ending{RunState::TimedOut, Outcome::Pass, problem};
    return Ending{problem ? RunState::Failed : RunState::Succeeded, Outcome::Pass, problem};
}

void Interview::end()
{
    m_conversation.breakOff();
    m_toolInput.close();
}

Result<mcp::Exchange> Interview::comparedWithPin(Db& db) const
{
    mcp::Exchange exchange = m_conversation.exchange();
    if (!exchange.tools)
        return exchange;
    exchange.pin = mcp::PinState::First;
    if (const auto pin = TRY(mcp::pins::find(db, m_services.keys.log, exchange.server))) {
        exchange.changes = mcp::changesBetween(pin->tools, *exchange.tools);
        exchange.pin = exchange.changes.empty() ? mcp::PinState::Same : mcp::PinState::Changed;
    }
    return exchange;
}

Status Interview::assess()
{
    end();
    markCalls();
    const auto exchange =
        TRY(m_services.store.read<mcp::Exchange>([this](Db& db) { return comparedWithPin(db); }));
    for (Finding& finding : mcp::findingsOf(exchange, m_spans, m_observer.soFar()))
        m_observer.add(std::move(finding));
    return {};
}

Status Interview::keepIn(Db& db, RunResult& result) const
{
    // Once more, since another run may have pinned the tools meanwhile.
    const mcp::Exchange exchange = TRY(comparedWithPin(db));
    if (exchange.pin == mcp::PinState::First)
        TRY(mcp::pins::add(db, result.id, exchange));
    Spool text;
    TRY(text.append(json::encode(exchange)));
    result.exchangeSha256 = TRY(keep(db, result.id, text.whole()));
    return {};
}

} // namespace mayfly
