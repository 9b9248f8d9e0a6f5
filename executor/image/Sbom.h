#pragma once

#include "image/Image.h"

namespace mayfly {

/// CycloneDX 1.6 JSON. It is made from the signed description alone, so it is the same wherever it is made.
std::string sbomOf(const std::string& digest, const ImageDescription& image);

} // namespace mayfly
