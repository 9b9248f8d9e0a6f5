#pragma once

#include "base/Result.h"

namespace mayfly {

/// Whether this user has the ids with which mmdebstrap gives an image's files their owners. The cure names a
/// range that is nobody else's.
Status checkSubordinateIds();

} // namespace mayfly
