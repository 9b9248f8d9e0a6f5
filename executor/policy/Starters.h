#pragma once

#include "policy/Policy.h"

namespace mayfly {

/// The policies of resources/policies, pinned to an image.
Result<std::vector<Policy>> starterPolicies(const std::string& image);

} // namespace mayfly
