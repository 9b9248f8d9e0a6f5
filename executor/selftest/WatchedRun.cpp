#include "selftest/WatchedRun.h"

#include "selftest/Expectations.h"

namespace mayfly::selftest {

WatchedRun::WatchedRun(RunClient client, Fd input, Deadline patience, int cancelFd)
    : m_client(std::move(client))
    , m_input(std::move(input))
    , m_watchdog([this, patience, cancelFd] {
        std::array<pollfd, 2> watched{{{m_abandoned.fd(), POLLIN}, {cancelFd, POLLIN}}};
        waitForAny(watched, patience);
        cancel();
    })
{
}

WatchedRun::~WatchedRun()
{
    m_abandoned.raise();
}

Status WatchedRun::awaitAcceptance()
{
    while (id().empty() && !m_transcript.status)
        TRY(takeEvent());
    return {};
}

Status WatchedRun::awaitOutput(std::string_view text)
{
    while (!mentions(m_transcript.out, text) && !mentions(m_transcript.err, text)) {
        if (m_transcript.status)
            return unexpected(fmt::format("the tool to print \"{}\"", text), describe(m_transcript));
        TRY(takeEvent());
    }
    return {};
}

Result<Transcript> WatchedRun::finish()
{
    while (!m_transcript.status)
        TRY(takeEvent());
    return m_transcript;
}

Status WatchedRun::takeEvent()
{
    RunEvent event = m_client.next();
    if (auto* error = std::get_if<Error>(&event))
        return Failure(std::move(*error));
    if (const auto* chunk = std::get_if<OutputChunk>(&event))
        (chunk->stream == Stream::Stdout ? m_transcript.out : m_transcript.err) += chunk->bytes;
    if (auto* result = std::get_if<RunResult>(&event))
        static_cast<RunResult&>(m_transcript) = std::move(*result);
    return {};
}

} // namespace mayfly::selftest
