#pragma once

#include "transport/Peer.h"

namespace mayfly {

/// Passes bytes both ways, until one side has ended and all that it sent has been passed on.
void splice(Peer& one, Peer& other);

} // namespace mayfly
