#include "cli/Outlet.h"

#include "base/Fd.h"
#include "cli/UserTerminal.h"

#include <unistd.h>

namespace mayfly::cli {

Outlet::Outlet(int fd)
    : m_fd(fd)
    , m_isTerminal(isatty(fd) == 1)
{
}

void Outlet::allowDrawing(terminal::Sieve::Replies replies)
{
    if (!m_isTerminal)
        return;
    m_sieve.emplace(replies);
    user_terminal::lendScreen();
}

Status Outlet::write(std::string_view bytes)
{
    if (!m_isTerminal)
        return writeAll(m_fd, bytes);
    return writeAll(m_fd, m_sieve ? m_sieve->pass(bytes) : m_filter.pass(bytes));
}

void Outlet::finish()
{
    std::ignore = writeAll(m_fd, m_sieve ? m_sieve->finish() : m_filter.finish());
    if (m_sieve)
        user_terminal::screenIsBack();
}

} // namespace mayfly::cli
