#pragma once

#include "base/Fd.h"

namespace mayfly::guest {

/// Makes the image the root, shuts the kernel's doors, and opens the port to the host.
Result<Fd> boot();

} // namespace mayfly::guest
