#pragma once

#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// Clones are identical until told otherwise. Gives this one its own entropy, names and the host's clock.
/// The boot id follows: the kernel draws it when it is first read, which nothing does before this.
Status becomeUnique(const Prepare& order);

} // namespace mayfly::guest
