#pragma once

namespace mayfly {

/// Where the kernel shares the processors out by session, the jail's low priority counts for nothing, since
/// the jail and QEMU are each a session. This gives those sessions the same low priority, in the background.
void giveWayToTheDesktop();

} // namespace mayfly
