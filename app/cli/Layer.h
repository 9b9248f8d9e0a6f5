#pragma once

#include "api/LayerRequests.h"

namespace mayfly::cli {

/// As `layer show` does.
Result<int> printLayer(const api::LayerStatus& status);

} // namespace mayfly::cli
