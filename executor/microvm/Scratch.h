#pragma once

#include "base/Fd.h"
#include "policy/Policy.h"

namespace mayfly {

/// The size of a scratch drive: the quota, and what the filesystem needs for itself.
int64_t scratchBytesFor(const Limits& limits);

/// Makes an empty ext4 filesystem with at least the quota's room and inodes in a memory file of that size.
Status formatScratch(int memoryFile, const Limits& limits);

} // namespace mayfly
