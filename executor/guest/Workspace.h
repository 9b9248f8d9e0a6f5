#pragma once

#include "base/Files.h"
#include "wire/GuestProtocol.h"

namespace mayfly::guest {

inline const Path workspace = "/workspace";

Result<std::string> hashPayload(int drive, int64_t bytes);
Status mountPayload(const Path& drive);
Status unmountPayload();

/// Mounts the scratch drive on every place where the tool may write, with exactly the quota free, and any
/// layer read-only. Decoys take nothing from the quota.
Status mountWorkspace(const Confinement& confinement, const std::vector<Decoy>& decoys, bool withLayer);

struct FreeSpace {
    int64_t bytes = 0;
    int64_t inodes = 0;
};

Result<FreeSpace> freeSpace();

} // namespace mayfly::guest
