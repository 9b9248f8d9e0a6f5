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

    Result<PrivateKey> privateKey(KeyRole role, const Passphrase& passphrase = {}) const;
    /// Anyone may have replaced authoring.pub: `trustOf` says which authoring keys count.
    Result<PublicKey> publicKey(KeyRole role) const;
    [[nodiscard]] Path pathOf(KeyRole role, std::string_view extension) const;

    /// The authoring key is replaced in two steps, so that a crash loses neither the old nor the new one.
    Status stage(const PrivateKey& authoringKey, const Passphrase& passphrase) const;
    /// Does nothing unless that key is staged.
    Status promote(const PublicKey& authoringKey) const;
    Status unstage(const PublicKey& authoringKey) const;

private:
    [[nodiscard]] Path stagedPathOf(const PublicKey& authoringKey) const;

    Path m_folder;
};

} // namespace mayfly
