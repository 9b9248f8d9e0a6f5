#pragma once

#include "base/Home.h"
#include "payload/RunRequest.h"

namespace mayfly::mcp {

/// The JSON, with `mcpServers`, that has an agent start `mayfly mcp wrap` for this tool, or `mayfly mcp
/// serve` for an empty one. It works from any folder and with an empty environment. It holds the values of
/// the request's variables and its archive password.
std::string configurationSnippet(const Home& home, const std::string& tool, const RunRequest& request,
                                 const std::vector<Path>& inputs = {});

} // namespace mayfly::mcp
