#pragma once

#include "api/RunClient.h"

namespace mayfly::cli {

/// For a run with a terminal.
struct Interaction {
    /// Leads to the tool's input, if stdin is a terminal.
    Fd keys;
    /// Said as the tool starts.
    std::string greeting;
};

struct Followed {
    /// A RunResult or an Error.
    RunEvent last;
    bool outputLost = false;
};

/// Passes a run's output on until the run has ended, and cancels it if the user interrupts.
Followed follow(RunClient& run, std::optional<Interaction> interaction);

} // namespace mayfly::cli
