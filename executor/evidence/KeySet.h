#pragma once

#include "evidence/Trust.h"

namespace mayfly {

/// Every public key as an RFC 7517 JWK Set. Each has its `role`; an authoring key also has its `name`, its
/// `standing` and, if it was, when and why it was `revoked`.
std::string toJwkSet(const Trust& trust);

struct PublishedKeys {
    std::string jwkSet;
    /// Why it has only the key folder's keys.
    std::optional<Error> shortfall;
};

/// What a home hands to others. A damaged log adds nothing to it, since anyone could have written that.
Result<PublishedKeys> publishedKeysOf(const Home& home);

/// The keys of one home.
Result<Trust> fromJwkSet(std::string_view text);
Result<Trust> readJwkSet(const Path& file);

} // namespace mayfly
