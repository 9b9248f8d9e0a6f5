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

/// Fails, naming the cure, if this user cannot build one.
Status checkCanBuildImages();

} // namespace mayfly
