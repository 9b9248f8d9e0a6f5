#pragma once

#include "image/Image.h"

namespace mayfly {

/// Told of each step, in words.
using Progress = std::function<void(std::string_view)>;

/// Builds the default image from Debian 13 packages, as the parts in the empty folder `draft`. It needs no
/// root. An empty `mirror` means Debian's own, with security updates.
Result<ImageDescription> buildImage(const Path& draft, const std::string& mirror, const Progress& progress,
                                    int cancelFd);

/// Fails, naming the cure, if this user cannot build one.
Status checkCanBuildImages();

} // namespace mayfly
