#pragma once

#include "worker/WorkerProtocol.h"

namespace mayfly {

/// Lays out /workspace/input as the folder `workFolder`/input, and decides how the tool starts.
Result<worker::PackedPayload> assemblePayload(const worker::PackPayload& job, int parcel,
                                              const Path& workFolder);

} // namespace mayfly
