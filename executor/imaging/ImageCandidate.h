#pragma once

#include "image/Image.h"

namespace mayfly {

/// An image in memory, which is not installed and not yet trusted.
struct ImageCandidate {
    /// Of an exported image, only `token` counts, and this is empty.
    ImageDescription description;
    std::map<std::string, Fd> parts;
    /// Those of an exported image.
    std::optional<std::string> token;
    std::string signerPem;
    /// If there are any, there is no image yet: the archive holds these, and one must be chosen.
    std::vector<std::string> references;
};

} // namespace mayfly
