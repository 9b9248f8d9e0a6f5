#pragma once

#include "base/Home.h"
#include "policy/Policy.h"

namespace mayfly {

/// A version of a policy that was installed in this home at some time.
struct PolicyVersion {
    Policy policy;
    std::string sha256;
    std::string installedAt;
    /// The account. Older entries of the log do not say.
    std::optional<std::string> installedBy;
    /// The name under which the signing key is trusted.
    std::string signer;
    std::string signerFingerprint;
    MAYFLY_FIELDS(policy, sha256, installedAt, installedBy, signer, signerFingerprint)
};

/// For each name, newest first.
using PolicyHistory = std::map<std::string, std::vector<PolicyVersion>>;

/// From the evidence store, with each entry proven and each signature verified.
Result<PolicyHistory> readPolicyHistory(const Home& home);

/// What to compare a policy with before it is installed: the newest version under its name or, if the name is
/// new, of `default`. Null if there is neither.
const Policy* baselineFor(const std::string& name, const PolicyHistory& history);

/// What `init` raises a starter to. Empty unless it is an earlier edition, and also if its owner has had a
/// later one and gone back.
std::optional<Policy> updateOfStarter(const Policy& installed, const PolicyHistory& history);

} // namespace mayfly
