#pragma once

#include "engine/Engine.h"

namespace mayfly {

/// Serves one client's request, to its end, on the calling thread.
Status serveClient(Engine& engine, Fd socket);

} // namespace mayfly
