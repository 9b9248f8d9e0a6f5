#pragma once

#include "api/EngineClient.h"
#include "policy/Policy.h"
#include "setup/Images.h"

namespace mayfly {

struct SetupOptions {
    Mirrors mirrors;
    /// An exported image, to install instead of building one. Nothing then needs the network.
    std::optional<Path> exportedImage;
    /// Of the key that signed it, unless the home trusts that key already.
    std::string signerFingerprint;
    /// Another home's image, to share instead of building one.
    std::optional<Image> borrowedImage;
    /// If false, the home's engine.json is replaced by one that turns spares off.
    bool keepsSpares = true;
    /// Readable once the user has given up.
    int cancelFd = -1;
    /// Without it, only a plain key can sign.
    Unlock unlock;
};

/// Makes whichever of the keys, the default image and the starter policies are missing, and boots a first
/// guest. Safe to repeat, and to interrupt.
Result<api::Readiness> setUp(const Home& home, const SetupOptions& options, const Progress& progress);

/// Validates the policy, signs it, and installs it.
Result<PolicyRef> signAndInstall(const Home& home, const Policy& policy, const PrivateKey& key);

} // namespace mayfly
