#pragma once

#include "imaging/Errand.h"
#include "imaging/ImageCandidate.h"
#include "imaging/Mirrors.h"

namespace mayfly {

struct ImageRecipe {
    std::string name{ImageDescription::defaultName};
    /// Beyond those of the default image.
    std::vector<std::string> extraPackages;
    Mirrors mirrors;

    Status validate() const;
};

/// Builds an image from Debian 13 packages. It needs no root.
Result<ImageCandidate> buildImage(const ImageRecipe& recipe, const Errand& errand);

/// Fails, naming the cure, if this user cannot build one. It contacts no host.
Status checkCanBuildImages();

/// Fetches and verifies the release files that a build would, from the same mirrors and no other host.
Status checkMirrors(const Mirrors& mirrors, int cancelFd);

} // namespace mayfly
