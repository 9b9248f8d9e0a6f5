#pragma once

#include "evidence/Store.h"
#include "records/RunResult.h"

/// The highest version that each policy has had here, so that an older one cannot be put back.
namespace mayfly::policy_versions {

inline constexpr std::string_view installedEntry = "policy.installed";

/// The data of that entry. Older entries have neither `signer` nor `by`.
struct Installation {
    std::string name;
    int64_t version = 0;
    std::string sha256;
    /// The fingerprint of the key.
    std::optional<std::string> signer;
    /// The account that signed it here, or imported it.
    std::optional<std::string> by;
    MAYFLY_FIELDS(name, version, sha256, signer, by)
};

/// Zero for a name that was never seen.
int64_t highest(Db& db, const std::string& name);

/// The positions in the log of the entries of that kind, newest first.
std::vector<int64_t> installations(Db& db);

/// Refuses an older version, a vastly higher one, and other content under the highest version.
Status check(Db& db, const PolicyRef& policy);

/// Checks, and logs a new highest version with its signed text.
Status accept(Db& db, const PolicyRef& policy, const std::string& token);

} // namespace mayfly::policy_versions
