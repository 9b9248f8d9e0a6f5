#pragma once

#include "evidence/Trust.h"
#include "layer/Layer.h"
#include "policy/VerifiedPolicy.h"

namespace mayfly {

/// What one key has signed of all that is installed, whether or not it is in force.
struct Works {
    std::vector<VerifiedPolicy> policies;
    std::vector<SignedImage> images;
    std::vector<SignedLayer> layers;
};

Works worksOf(const Home& home, const PublicKey& key);

/// An authoring key as `mayfly key list` and the console show it.
struct KeySummary {
    std::string fingerprint;
    std::string name;
    Standing standing{};
    /// Known only of the home's own key, and only while its file is there.
    std::optional<bool> hasPassphrase;
    std::string since;
    std::string admittedBy;
    std::optional<Revocation> revoked;
    std::vector<std::string> policies;
    std::vector<std::string> images;
    std::string publicKey;
    MAYFLY_FIELDS(fingerprint, name, standing, hasPassphrase, since, admittedBy, revoked, policies, images,
                  publicKey)
};

/// The home's own key first, then its colleagues', then the retired ones.
Result<std::vector<KeySummary>> surveyKeys(const Home& home);

} // namespace mayfly
