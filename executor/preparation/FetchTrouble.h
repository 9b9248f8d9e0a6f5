#pragma once

#include "policy/Policy.h"
#include "records/Traffic.h"

namespace mayfly {

/// Why a fetch failed, if its connections show that. npm and pip see only a reset, or say that a package has
/// no versions.
Status checkTraffic(const std::vector<Contact>& contacts, const Policy& fetchPolicy);

} // namespace mayfly
