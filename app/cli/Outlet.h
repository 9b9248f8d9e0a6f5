#pragma once

#include "base/Result.h"
#include "cli/TerminalFilter.h"
#include "terminal/Sieve.h"

namespace mayfly::cli {

/// One of our own standard streams, as a tool's output reaches it: byte for byte, unless it is a terminal.
class Outlet {
public:
    explicit Outlet(int fd);

    /// For a tool that has a terminal of its own. Until then, only text and colour pass.
    void allowDrawing(terminal::Sieve::Replies replies);

    Status write(std::string_view bytes);
    /// Leaves a terminal as it was, at the start of a line.
    void finish();

private:
    int m_fd;
    bool m_isTerminal;
    TerminalFilter m_filter;
    std::optional<terminal::Sieve> m_sieve;
};

} // namespace mayfly::cli
