#pragma once

#include "gateway/Conversation.h"

namespace mayfly::gateway {

/// Carries the tool's requests for the route's site to its server, and the responses back. Over a raw route
/// it carries any bytes.
Status relay(Conversation& conversation, Fd serverSocket);

} // namespace mayfly::gateway
