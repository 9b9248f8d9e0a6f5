#pragma once

#include "base/Files.h"
#include "wire/Channel.h"

namespace mayfly::runner {

/// Receives a drive of `size` bytes, lays its files out in `folder`, and gives the digest of what came.
Result<std::string> unload(wire::Channel& engine, int64_t size, const Path& folder);

} // namespace mayfly::runner
