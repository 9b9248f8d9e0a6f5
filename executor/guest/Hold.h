#pragma once

#include "base/Result.h"

#include <sys/types.h>

#include <functional>

namespace mayfly::guest {

/// Has `start` set a child going, and stops the child at the first system call that names the payload or the
/// layer, before the kernel looks at the name. It is then the very process that a later launch would be.
Status holdBeforePayload(pid_t child, const std::function<Status()>& start);

/// Lets that call go on. Nothing of the hold remains.
Status endHold(pid_t child);

} // namespace mayfly::guest
