#pragma once

#include "base/Result.h"
#include "base/Text.h"
#include "policy/Runtime.h"

#include <map>

namespace mayfly {

struct Limits {
    int64_t vcpus = 1;
    int64_t memoryMib = 512;
    int64_t wallSeconds = 30;
    int64_t cpuSeconds = 20;
    int64_t diskMib = 256;
    int64_t inodes = 32768;
    int64_t processes = 64;
    int64_t openFiles = 256;
    int64_t outputBytes = mib;
    int64_t artifactCount = 1000;
    int64_t artifactBytes = 256 * mib;
    int64_t graceSeconds = 2;
    int64_t teardownSeconds = 10;
    MAYFLY_FIELDS(vcpus, memoryMib, wallSeconds, cpuSeconds, diskMib, inodes, processes, openFiles,
                  outputBytes, artifactCount, artifactBytes, graceSeconds, teardownSeconds)
};

enum class NetworkMode { Deny };

constexpr auto namesOf(NetworkMode)
{
    return std::to_array<std::string_view>({"deny"});
}

struct NetworkPolicy {
    NetworkMode mode = NetworkMode::Deny;
    MAYFLY_FIELDS(mode)
};

struct EnvironmentPolicy {
    std::map<std::string, std::string> set{{"HOME", "/home/tool"},
                                           {"LANG", "C.UTF-8"},
                                           {"PATH", "/usr/local/bin:/usr/bin:/bin"},
                                           // Otherwise Python's output is not live, and is lost at a timeout.
                                           {"PYTHONUNBUFFERED", "1"},
                                           {"USER", "tool"}};
    /// The names that a caller may set. A final * matches any ending.
    std::vector<std::string> allow;
    MAYFLY_FIELDS(set, allow)
};

struct IdentityPolicy {
    int64_t uid = 1000;
    int64_t gid = 1000;
    MAYFLY_FIELDS(uid, gid)
};

struct VmPolicy {
    /// Clones of a template share the kernel's address layout and clean pages.
    bool requireColdBoot = false;
    /// QEMU does not treat software emulation as a security boundary.
    bool requireKvm = false;
    MAYFLY_FIELDS(requireColdBoot, requireKvm)
};

struct TerminalPolicy {
    bool allow = false;
    MAYFLY_FIELDS(allow)
};

struct EvidencePolicy {
    /// Otherwise the evidence has only the digests of the tool and its inputs.
    bool keepPayload = false;
    MAYFLY_FIELDS(keepPayload)
};

/// Who answers for a field being as loose as it is. It changes nothing that a run may do.
struct Loosening {
    std::string owner;
    std::string reason;
    std::optional<std::string> review;
    MAYFLY_FIELDS(owner, reason, review)
};

/// A policy as written. Only a VerifiedPolicy can start anything. Each member has an entry in
/// PolicyFields.cpp, which says what it means and what it may hold.
struct Policy {
    static constexpr std::string_view jwsType = "mayfly.policy.v1";
    /// A draft that is signed as this can be tried, but never installed.
    static constexpr std::string_view trialType = "mayfly.policy-trial.v1";
    static constexpr int64_t largestFile = mib;

    std::string schema;
    std::string name;
    int64_t version = 0;
    std::string description;
    std::optional<std::string> expires;
    std::string image;
    std::vector<Runtime> runtimes;
    std::vector<std::string> tenants;
    Limits limits;
    NetworkPolicy network;
    EnvironmentPolicy environment;
    IdentityPolicy identity;
    VmPolicy vm;
    TerminalPolicy terminal;
    EvidencePolicy evidence;
    /// By the key of the field, such as `limits.memory_mib`.
    std::map<std::string, Loosening> loosenings;
    MAYFLY_FIELDS(schema, name, version, description, expires, image, runtimes, tenants, limits, network,
                  environment, identity, vm, terminal, evidence, loosenings)

    /// These name every problem at once.
    static Result<Policy> parse(std::string_view text);
    Status validate() const;
    Status checkNotExpired() const;
};

/// For policies and tenants: up to 64 letters, digits and `._:-`, beginning with a letter or digit.
Status checkName(std::string_view what, std::string_view name);
bool isVariableName(std::string_view name);
/// Whether one of `patterns` allows all that `wanted` does. In either, a final * matches any ending.
bool isCovered(std::string_view wanted, const std::vector<std::string>& patterns);

} // namespace mayfly
