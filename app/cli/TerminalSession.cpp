#include "cli/TerminalSession.h"

#include "cli/UserTerminal.h"

#include <unistd.h>

#include <csignal>

namespace mayfly::cli {
namespace {

const Event& windowChanged()
{
    static const Event event;
    return event;
}

} // namespace

TerminalSession::TerminalSession(const RunClient& run, Fd keys)
    : m_run(run)
    , m_keys(std::move(keys))
{
    windowChanged().raise(); // it may have, while the VM started
    std::ignore = std::signal(SIGWINCH, [](int) { windowChanged().raise(); });
    if (m_keys && makeNonBlocking(m_keys.get()))
        user_terminal::enterRawMode();
    m_thread = std::jthread(&TerminalSession::relay, this);
}

TerminalSession::~TerminalSession()
{
    m_ended.raise();
    m_thread.join();
    user_terminal::leaveRawMode();
}

/// It goes on reading while the tool does not, so that the way out always works.
void TerminalSession::relay()
{
    while (!m_ended.raised()) {
        std::array<pollfd, 4> watched{{{m_keys ? STDIN_FILENO : -1, POLLIN},
                                       {windowChanged().fd(), POLLIN},
                                       {m_unsent.empty() ? -1 : m_keys.get(), POLLOUT},
                                       {m_ended.fd(), POLLIN}}};
        waitForAny(watched, Deadline::never());
        if (watched[0].revents != 0)
            takeKeys();
        if (watched[1].revents != 0) {
            windowChanged().clear();
            m_run.resize(user_terminal::size());
        }
        if (watched[2].revents != 0) {
            const ssize_t sent = write(m_keys.get(), m_unsent.data(), m_unsent.size());
            if (sent >= 0 || errno != EAGAIN)
                m_unsent.erase(0, sent >= 0 ? sent : m_unsent.size());
        }
    }
}

void TerminalSession::takeKeys()
{
    constexpr char escape = '\x1d';
    constexpr int64_t mostUnsent = 16 * mib;
    const std::string keys = readSome(STDIN_FILENO, 4 * kib).value_or("");
    if (keys.empty())
        m_keys.close();
    for (const char key : keys) {
        m_escapes = key == escape ? m_escapes + 1 : 0;
        if (m_escapes == 3) { // what Ctrl+C would have done, so the second time stops waiting for cleanup
            m_escapes = 0;
            std::ignore = std::raise(SIGINT);
        }
    }
    if (std::ssize(m_unsent) < mostUnsent)
        m_unsent += keys;
}

} // namespace mayfly::cli
