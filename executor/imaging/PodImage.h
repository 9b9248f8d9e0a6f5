#pragma once

#include "image/Image.h"
#include "imaging/Errand.h"
#include "runner/RunnerProtocol.h"

namespace mayfly {

/// Writes an OCI archive of the image's root, with a runner that has these settings. Gives the digest of the
/// archive's manifest, which is what a policy pins.
Result<std::string> writePodImage(const Image& image, const runner::Settings& settings,
                                  const Path& destination, const Errand& errand);

} // namespace mayfly
