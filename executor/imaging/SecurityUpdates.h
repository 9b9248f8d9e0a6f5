#pragma once

#include "image/Image.h"
#include "imaging/Errand.h"
#include "imaging/Mirrors.h"

namespace mayfly {

struct SecurityUpdate {
    std::string package;
    std::string installed;
    std::string fixed;
    MAYFLY_FIELDS(package, installed, fixed)
};

/// The packages of which Debian's security archive has a newer version, by name. apt checks the archive's
/// signature and compares the versions; nothing of the image is run or unpacked.
Result<std::vector<SecurityUpdate>> pendingSecurityUpdates(const ImageDescription& image,
                                                           const Mirrors& mirrors, const Errand& errand);

} // namespace mayfly
