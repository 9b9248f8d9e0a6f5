#pragma once

#include "worker/WorkerProtocol.h"

namespace mayfly {

/// Reads a Debian root filesystem as a tar stream and writes the attached image parts.
Result<worker::AssembleImage::Reply> assembleImage(int tarStream, const Path& workFolder);

} // namespace mayfly
