#pragma once

#include "api/EngineClient.h"
#include "policy/Policy.h"
#include "setup/ImageBuilder.h"
#include "setup/OwnKey.h"

namespace mayfly {

struct SetupOptions {
    std::string mirror;
    /// Another home's image, to share instead of building one.
    std::optional<Image> borrowedImage;
    /// Readable once the user has given up.
    int cancelFd = -1;
    /// Without it, only a plain key can sign.
    Unlock unlock;
};

/// Makes whichever of the keys, the default image and the starter policies are missing, and boots a first
/// guest. Safe to repeat, and to interrupt.
Result<api::Readiness> setUp(const Home& home, const SetupOptions& options, const Progress& progress);

/// The verified image that the home's default policy pins.
Result<Image> defaultImage(const Home& home);

/// Validates the policy, signs it, and installs it.
Result<PolicyRef> signAndInstall(const Home& home, const Policy& policy, const PrivateKey& key);

} // namespace mayfly
