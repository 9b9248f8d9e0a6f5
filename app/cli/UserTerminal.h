#pragma once

#include "records/Recording.h"

/// The terminal that the command was started on. What is changed here is put back even if a signal ends us.
namespace mayfly::cli::user_terminal {

/// 80 by 24 if there is no terminal.
TerminalSize size();

/// Keys, Ctrl+C included, reach stdin at once and as they are.
void enterRawMode();
/// Also discards unread input, such as a late reply to the tool, which the user's shell would get.
void leaveRawMode();

/// Between these two, a tool may have changed the modes of stdout.
void lendScreen();
void screenIsBack();

/// Undoes all of the above. Safe in a signal handler.
void rescue();

} // namespace mayfly::cli::user_terminal
