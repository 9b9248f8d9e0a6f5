#pragma once

#include "base/Files.h"

namespace mayfly {

inline constexpr size_t deepestPath = 64;
inline constexpr size_t longestPath = 2048;
inline constexpr size_t longestName = 255;

/// `path` without empty and `.` parts, if it cannot lead out of the folder that it is relative to.
/// The folder itself is the empty path. An error's message says what is wrong with the path, not which it is.
Result<std::string> confinedPath(std::string_view path);

/// Whether a link at the confined path `link` stays inside the same folder, whatever other links there are.
Status checkLinkTarget(std::string_view link, std::string_view target);

/// Opens the folder that holds the confined `path` below `root`, making it if need be. Follows no link.
Result<Fd> makeParentBeneath(int root, std::string_view path);

} // namespace mayfly
