#pragma once

#include <string>

namespace mayfly::cli {

/// Lets text, line ends, tabs and colour through to a terminal, and shows every other control as an escape.
class TerminalFilter {
public:
    /// May hold back the end of `bytes`, until it knows what that begins.
    std::string pass(std::string_view bytes);

    /// What was held back, and then what leaves the terminal as it was, at the start of a line.
    std::string finish();

private:
    std::string m_held;
    bool m_coloured = false;
    bool m_midLine = false;
};

} // namespace mayfly::cli
