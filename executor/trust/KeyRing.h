#pragma once

#include "trust/Keys.h"

#include <optional>

namespace mayfly {

/// Every authoring key that was ever trusted, so that old evidence still verifies. Whether one may authorize
/// a run today is for `Trust` to say. Copies share their keys, so all of an engine's parts see a new one at
/// once.
class KeyRing {
public:
    KeyRing();
    /// Implicit, since one key is a ring.
    KeyRing(const PublicKey& only);

    void add(const PublicKey& key);
    [[nodiscard]] std::optional<PublicKey> find(const std::string& id) const;
    /// The ring must not be empty.
    [[nodiscard]] PublicKey first() const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

/// The public half of every role's keys: all that is needed to verify a home's evidence.
struct TrustedKeys {
    KeyRing authoring;
    PublicKey receipt;
    PublicKey verifier;
    PublicKey log;
};

} // namespace mayfly
