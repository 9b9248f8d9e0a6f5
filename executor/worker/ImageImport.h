#pragma once

#include "worker/WorkerProtocol.h"

namespace mayfly {

Result<worker::ImageFindings> importImage(const worker::ImportImage& job, int tarStream,
                                          const Path& workFolder);

} // namespace mayfly
