#pragma once

#include "guest/Session.h"

namespace mayfly::guest {

/// Executes the tool and relays its streams, until every one of its processes is dead and its output is sent.
Result<Exited> supervise(Session& session);

} // namespace mayfly::guest
