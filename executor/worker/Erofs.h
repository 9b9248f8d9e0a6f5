#pragma once

#include "base/Files.h"

namespace mayfly {

/// Writes a read-only filesystem in which root owns every file of `folder`.
Status writeErofs(const Path& folder, const Path& destination);

} // namespace mayfly
