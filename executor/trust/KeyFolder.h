#pragma once

#include "base/Files.h"
#include "trust/Keys.h"

#include <array>

namespace mayfly {

enum class KeyRole { Authoring, Receipt, Verifier, Log };

constexpr auto namesOf(KeyRole)
{
    return std::to_array<std::string_view>({"authoring", "receipt", "verifier", "log"});
}

inline constexpr std::array allKeyRoles{KeyRole::Authoring, KeyRole::Receipt, KeyRole::Verifier,
                                        KeyRole::Log};

/// The public half of every role's key: all that is needed to verify a home's evidence.
struct TrustedKeys {
    PublicKey authoring;
    PublicKey receipt;
    PublicKey verifier;
    PublicKey log;
};

/// ROLE.key and ROLE.pub for each role. A program loads only the private keys of its own roles.
class KeyFolder {
public:
    explicit KeyFolder(Path folder)
        : m_folder(std::move(folder))
    {
    }

    /// Never replaces a key, nor makes a new one for a role whose public half exists.
    Status createMissing() const;
    [[nodiscard]] bool complete() const;

    Result<PrivateKey> privateKey(KeyRole role) const;
    Result<PublicKey> publicKey(KeyRole role) const;
    Result<TrustedKeys> trustedKeys() const;

    /// The public keys as an RFC 7517 JWK Set.
    Result<std::string> jwkSet() const;

private:
    [[nodiscard]] Path pathOf(KeyRole role, std::string_view extension) const;

    Path m_folder;
};

} // namespace mayfly
