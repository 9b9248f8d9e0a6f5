#pragma once

#include "setup/OwnKey.h"

namespace mayfly {

/// A public key in PEM, as `mayfly key export` writes it.
Result<PublicKey> readPublicKey(const Path& file);

struct Colleague {
    PublicKey key;
    /// As the user had it from its owner, by another way than the key came.
    std::string fingerprint;
    std::string name;
};

/// Accepts the colleague's policies and images from now on. Unlocks nothing if the fingerprint is not the
/// key's, or if the key is trusted already.
Status trustColleague(const Home& home, const Colleague& colleague, const Unlock& unlock);

Status checkKeyName(std::string_view name);

} // namespace mayfly
