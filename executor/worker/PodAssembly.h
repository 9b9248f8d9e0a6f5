#pragma once

#include "worker/WorkerProtocol.h"

namespace mayfly {

/// What is in `folder`, in the form that a Pod's runner unloads.
Status writePodDrive(const Path& folder, const Path& destination);

Status exportLayer(const worker::ExportLayer& job, const Path& workFolder);

} // namespace mayfly
