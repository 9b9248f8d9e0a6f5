#pragma once

#include "base/Result.h"

namespace mayfly {

/// Listens for QEMU's end of the guest's port and copies bytes between it and the jail's stream, unread.
/// Shuts the stream when the VM ends.
Status startGuestRelay();

} // namespace mayfly
