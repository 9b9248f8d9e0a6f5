#pragma once

#include "base/Files.h"

/// The files of libexec/mayfly as they were when this process started. An upgrade replaces them on disk, and
/// an engine must finish its runs with the helpers whose protocols it speaks.
namespace mayfly::helpers {

/// Call it before there is a second thread. A process that never does opens whatever is on disk.
Status keep();

Result<Fd> open(const std::string& name);

/// Whether a kept file has been replaced or removed.
bool areOutdated();

} // namespace mayfly::helpers
