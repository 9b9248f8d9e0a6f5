#pragma once

#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// Clones are identical until told otherwise. The boot id follows from this: the kernel draws it when it is
/// first read, which nothing does earlier.
Status takeClockAndEntropy(const Prepare& order);

/// Of the host and of the tool's user.
Status takeNames(const Prepare& order);

} // namespace mayfly::guest
