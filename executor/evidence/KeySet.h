#pragma once

#include "evidence/Trust.h"

namespace mayfly {

/// Every public key as an RFC 7517 JWK Set. Each has its `role`; an authoring key also has its `name`, its
/// `standing` and, if it was, when and why it was `revoked`.
std::string toJwkSet(const Trust& trust);

/// The keys of one home.
Result<Trust> fromJwkSet(std::string_view text);
Result<Trust> readJwkSet(const Path& file);

} // namespace mayfly
