#pragma once

#include "policy/Policy.h"

namespace mayfly {

/// The policies of resources/policies, pinned to an image.
Result<std::vector<Policy>> starterPolicies(const std::string& image);

/// If `policy` is a starter as an earlier Mayfly wrote it, whatever its version and image: the editions that
/// followed, with the same version and image. The last is today's.
std::vector<Policy> laterEditionsOf(const Policy& policy);

} // namespace mayfly
