#pragma once

#include "records/RunResult.h"

namespace mayfly {

enum class Revocable { Policy, Key, Image, Layer };

constexpr auto namesOf(Revocable)
{
    return std::to_array<std::string_view>({"policy", "key", "image", "layer"});
}

/// It stops new runs for good, and takes nothing from the evidence of earlier ones.
struct Revocation {
    static constexpr std::string_view entryKind = "trust.revoked";

    Revocable kind{};
    /// A policy's name, a key's fingerprint or the digest of an image or a layer.
    std::string subject;
    /// Of a policy. Later versions are not affected.
    std::optional<int64_t> throughVersion;
    std::string reason;
    std::string by;
    std::string at;
    MAYFLY_FIELDS(kind, subject, throughVersion, reason, by, at)

    /// "the key X was revoked on 2030-01-31 by user@host: the reason".
    [[nodiscard]] std::string inWords() const;
};

/// Those of a home are in its `Trust`.
struct Revocations {
    std::vector<Revocation> all;

    [[nodiscard]] std::optional<Revocation> ofPolicy(const PolicyRef& policy) const;
    [[nodiscard]] std::optional<Revocation> ofKey(const std::string& fingerprint) const;
    [[nodiscard]] std::optional<Revocation> ofImage(const std::string& digest) const;
    [[nodiscard]] std::optional<Revocation> ofLayer(const std::string& digest) const;

    /// Those of the run's policy, of the key that signed that policy, and of its image and layers.
    [[nodiscard]] std::vector<Revocation> concerning(const RunResult& run,
                                                     const std::string& policySigner) const;
};

} // namespace mayfly
