#pragma once

#include "base/Home.h"

#include <array>

namespace mayfly {

enum class SecretPlace { Keyring, File };

constexpr auto namesOf(SecretPlace)
{
    return std::to_array<std::string_view>({"keyring", "file"});
}

/// All that may be shown of a secret.
struct StoredSecret {
    std::string name;
    std::optional<SecretPlace> place;
    std::string storedAt;
    /// Why its file cannot be used.
    std::optional<Error> problem;
    MAYFLY_FIELDS(name, place, storedAt, problem)
};

/// One home's secrets. Each has a file of mode 0600, which holds either the value or the random id of the
/// keyring's item that does. No error quotes a value. A locked keyring may keep a call waiting for a minute.
class SecretStore {
public:
    static constexpr int64_t longestValue = 8000;

    explicit SecretStore(const Home& home)
        : m_folder(home.secrets())
    {
    }

    /// The value, which can stand in an HTTP header.
    Result<std::string> read(const std::string& name) const;

    /// Replaces any of that name. Blanks around `value` are not part of it. Without `place`, it goes into
    /// the keyring if the session has one.
    Result<StoredSecret> store(const std::string& name, std::string_view value,
                               std::optional<SecretPlace> place = {}) const;
    Status remove(const std::string& name) const;

    /// These do not open the keyring.
    Status checkStored(const std::string& name) const;
    Result<std::vector<StoredSecret>> list() const;

    [[nodiscard]] Path fileOf(const std::string& name) const { return m_folder / (name + ".json"); }

private:
    Path m_folder;
};

} // namespace mayfly
