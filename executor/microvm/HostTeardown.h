#pragma once

#include "records/Footprint.h"

namespace mayfly {

/// Kills the processes among `resources`, each by an identity that cannot be reused, and removes their
/// cgroups. The rest goes with its last holder. A stranger that holds something is never touched.
void destroyOnHost(const std::vector<Resource>& resources);

} // namespace mayfly
