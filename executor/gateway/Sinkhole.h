#pragma once

#include "gateway/Conversation.h"

namespace mayfly::gateway {

/// Plays any server well enough for the tool to say what it came to say.
Status sink(Conversation& conversation);

} // namespace mayfly::gateway
