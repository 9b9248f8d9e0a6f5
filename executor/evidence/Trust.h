#pragma once

#include "base/Home.h"
#include "evidence/Revocations.h"
#include "evidence/Store.h"
#include "trust/KeyRing.h"

namespace mayfly {

enum class Standing {
    /// The one key that this home signs with, and the only one that can admit another.
    Own,
    Colleague,
    /// It was the home's own. It vouches for what it had signed by then, and for nothing new.
    Retired,
};

constexpr auto namesOf(Standing)
{
    return std::to_array<std::string_view>({"own", "colleague", "retired"});
}

/// An authoring key, and how it came to be trusted.
struct Author {
    PublicKey key;
    /// Whose it is, in the words of whoever admitted it.
    std::string name;
    Standing standing{};
    /// Empty for a key that is not on record in the log.
    std::string since;
    std::string admittedBy;
    /// The digests of the documents that a retired key still vouches for.
    std::vector<std::string> kept;
};

/// Admits a key. The log takes it only from the home's own key, so the engine's socket is not enough.
struct KeyAdmission {
    static constexpr std::string_view jwsType = "mayfly.key-admission.v1";

    /// The fingerprint of the log key, so that it counts in one home alone.
    std::string home;
    /// As a JWK's `x`.
    std::string key;
    std::string name;
    /// Own retires the key that signs this.
    Standing standing{};
    std::vector<std::string> kept;
    MAYFLY_FIELDS(home, key, name, standing, kept)
};

/// Whose signatures a home accepts, and what it has revoked.
struct Trust {
    TrustedKeys keys;
    /// Oldest first.
    std::vector<Author> authors;
    Revocations revocations;
    /// Why the log could not be read to its end, or proven. Old evidence can still be examined, but nothing
    /// is in force.
    std::optional<Error> damage;

    /// That of a home with no log yet.
    static Trust unpinned(const TrustedKeys& keys);

    [[nodiscard]] const Author* author(const std::string& fingerprint) const;
    /// Only of a home's trust: a JWK Set need not have one.
    [[nodiscard]] const Author& own() const;

    /// Whether a document that `keys.authoring` has verified may be used for something new.
    Status checkSigner(std::string_view token) const;
    Status checkPolicy(const PolicyRef& policy, std::string_view token) const;
    Status checkImage(const std::string& digest, std::string_view token) const;
    Status checkLayer(const std::string& digest, std::string_view token) const;
};

/// Reads the home directly, without the engine. Fails only if its key folder is not whole.
Result<Trust> trustOf(const Home& home);

/// The log's entries whose kind begins with "trust.". They are the only record: no table repeats them.
namespace trust_log {

/// Until a key is pinned, the first of `keys.authoring` stands in as the home's own. The others never count.
Trust read(Db& db, const TrustedKeys& keys);

/// Puts that first key on record, unless one is. From then on, the key folder has no say.
Status pin(Db& db, const TrustedKeys& keys);

/// `token` is a signed KeyAdmission. Gives the key that it admitted.
Result<PublicKey> admit(Db& db, const TrustedKeys& keys, const std::string& token);

/// The positions of the entries, in order.
std::vector<int64_t> positions(Db& db);

} // namespace trust_log
} // namespace mayfly
