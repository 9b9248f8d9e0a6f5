#pragma once

#include "api/RunClient.h"

#include <thread>

namespace mayfly::cli {

/// While it lives, a running tool's terminal has the size of the user's, and gets the user's keys.
class TerminalSession {
public:
    /// `keys` leads to the tool's input, or is nothing if stdin is not a terminal.
    TerminalSession(const RunClient& run, Fd keys);
    ~TerminalSession();
    TerminalSession(const TerminalSession&) = delete;
    TerminalSession& operator=(const TerminalSession&) = delete;

    /// Since Ctrl+C goes to the tool, which may ignore it.
    static constexpr std::string_view wayOut = "Ctrl+] three times ends the run.";

private:
    void relay();
    void takeKeys();

    const RunClient& m_run;
    Fd m_keys;
    std::string m_unsent;
    int m_escapes = 0;
    Event m_ended;
    std::jthread m_thread;
};

} // namespace mayfly::cli
