#pragma once

#include "mcp/Exchange.h"

/// An exchange for a terminal, with hidden characters revealed. What a server wrote is always indented, so it
/// cannot pass for a heading of ours.
namespace mayfly::cli {

/// The server and its tools.
std::string toolsInWords(const mcp::Exchange& exchange);
/// As a difference from the pin.
std::string changesInWords(const std::vector<mcp::ToolChange>& changes);
/// Every line, with its time and direction.
std::string transcriptOf(const mcp::Exchange& exchange);

} // namespace mayfly::cli
