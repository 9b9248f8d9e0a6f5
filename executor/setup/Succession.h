#pragma once

#include "records/RunResult.h"
#include "setup/OwnKey.h"

/// How a home's own authoring key is protected and replaced.
namespace mayfly {

/// The text of a file that has a private key in PEM.
Result<std::string> readPrivateKey(const Path& file);

Status checkNewPassphrase(const Passphrase& passphrase);

/// Gives the key a passphrase, or another one. It stays the same key, so an earlier copy still signs.
Status protectOwnKey(const Home& home, const PrivateKey& key, const std::string& passphrase);

/// Makes `key` the home's own, and deletes the private half of the one before, which is retired: what it
/// signed stays usable, and it can sign nothing new. A home with no keys starts with this one, and a copy of
/// the current key only puts its file back. Neither of those unlocks anything.
Status adoptOwnKey(const Home& home, const PrivateKey& key, const Passphrase& passphrase,
                   const Unlock& unlock);

struct Renewal {
    std::vector<PolicyRef> policies;
    std::vector<std::string> images;
    std::vector<std::string> layers;
    /// What was left as it is, and why.
    std::vector<std::string> passedOver;
    MAYFLY_FIELDS(policies, images, layers, passedOver)
};

/// Signs with `key` the images, layers and policies that the home's retired keys vouch for; a policy gets its
/// next version. What a revoked key signed may be a thief's work, so it is left unless `includingRevoked`.
Result<Renewal> signAnew(const Home& home, const PrivateKey& key, bool includingRevoked);

} // namespace mayfly
