#pragma once

#include "setup/Images.h"

/// Moves policies from image to image, always as new versions, and always all of them or none.
namespace mayfly {

struct Repinned {
    std::string image;
    /// The new versions.
    std::vector<PolicyRef> policies;
    MAYFLY_FIELDS(image, policies)
};

/// The policies that pin it, but for those that have a reason to stay.
std::vector<std::string> policiesToMove(const api::ImageStatus& image);

/// Changes nothing until a guest has booted from the image. Passes over a policy that pins it already.
Result<Repinned> pinPolicies(const Home& home, const std::vector<std::string>& names,
                             const std::string& digest, const PrivateKey& key, const Errand& errand);

Status checkCanRebuild(const api::ImageStatus& image);

/// Builds it again from today's packages, and moves its policies there. The old image stays, to roll back to.
Result<Repinned> rebuildImage(const Home& home, const api::ImageStatus& image, const Mirrors& mirrors,
                              const PrivateKey& key, const Errand& errand);

/// The image that this one is a rebuild of, if its policies can go back there.
Result<api::ImageStatus> rollbackTarget(const std::vector<api::ImageStatus>& images,
                                        const api::ImageStatus& image);

} // namespace mayfly
