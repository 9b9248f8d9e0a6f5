#pragma once

#include "base/Time.h"
#include "policy/Policy.h"
#include "policy/Validation.h"

namespace mayfly {

/// The choices in a valid policy that are risky or pointless, and the reviews that are overdue.
std::vector<PolicyRemark> warningsAbout(const Policy& policy,
                                        WallTime now = std::chrono::system_clock::now());

} // namespace mayfly
