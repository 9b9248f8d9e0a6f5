#pragma once

#include "worker/WorkerProtocol.h"

namespace mayfly {

/// Unpacks what a build left into a new folder, and works out how each of its commands starts.
Result<worker::PackedLayer> assembleLayer(const worker::PackLayer& job, const Path& archive,
                                          const Path& folder);

} // namespace mayfly
