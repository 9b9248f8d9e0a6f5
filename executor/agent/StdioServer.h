#pragma once

#include "agent/Toolbox.h"

namespace mayfly::agent {

/// Is an MCP server of both generations on stdin and stdout, until stdin ends or `stop` is raised. It then
/// cancels what is left, and returns once those runs have ended.
void serveOnStdio(const EngineClient& engine, Toolbox& toolbox, const Event& stop);

} // namespace mayfly::agent
