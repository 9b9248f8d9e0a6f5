#pragma once

#include "base/Result.h"

namespace mayfly::gateway {

/// A socket that the engine dialled belongs to the host's network, and `connect` can point it somewhere new.
/// This takes every such call away from the process and its children, for good.
Status forbidDialling();

} // namespace mayfly::gateway
