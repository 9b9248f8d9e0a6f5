#pragma once

#include "base/Result.h"
#include "base/Text.h"
#include "policy/Runtime.h"
#include "records/ProviderKind.h"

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

enum class NetworkMode { Deny, Simulate, Allow };

constexpr auto namesOf(NetworkMode)
{
    return std::to_array<std::string_view>({"deny", "simulate", "allow"});
}

/// One place that a tool may reach, and who answers for it.
struct NetworkException {
    /// A name, or an address.
    std::string host;
    int64_t port = 443;
    /// Passes any bytes unread. Otherwise only HTTP passes, plain or in TLS, and only for this host.
    bool raw = false;
    std::string justification;
    std::string owner;
    std::string expires;
    MAYFLY_FIELDS(host, port, raw, justification, owner, expires)
};

struct NetworkPolicy {
    NetworkMode mode = NetworkMode::Deny;
    std::vector<NetworkException> allow;
    /// In the whole run.
    int64_t connections = 256;
    /// Sent and received together.
    int64_t bytes = 64 * mib;
    MAYFLY_FIELDS(mode, allow, connections, bytes)
};

/// The tool finds a placeholder in `variable`. The gateway puts the secret in its place, in `header` only, on
/// the way to `host` only.
struct SecretGrant {
    std::string secret;
    std::string host;
    std::string header = "Authorization";
    std::string variable;
    MAYFLY_FIELDS(secret, host, header, variable)
};

struct BehaviourPolicy {
    bool trace = true;
    int64_t traceEvents = 50'000;
    bool decoys = false;
    bool keepDroppedFiles = false;
    MAYFLY_FIELDS(trace, traceEvents, decoys, keepDroppedFiles)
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

/// These count only where the provider is Kubernetes.
struct KubernetesPolicy {
    std::string podNamespace = "mayfly";
    std::string runtimeClass;
    /// The export of the policy's image, by its digest.
    std::string image;
    int64_t startSeconds = 120;
    /// No kernel holds a Pod to an exact number of processes, files or CPU seconds.
    bool acceptSampledLimits = false;
    MAYFLY_FIELDS(podNamespace, runtimeClass, image, startSeconds, acceptSampledLimits)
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
    std::vector<SecretGrant> secrets;
    BehaviourPolicy behaviour;
    EnvironmentPolicy environment;
    IdentityPolicy identity;
    ProviderKind provider = ProviderKind::MicroVm;
    VmPolicy vm;
    KubernetesPolicy kubernetes;
    TerminalPolicy terminal;
    EvidencePolicy evidence;
    /// By the key of the field, such as `limits.memory_mib`.
    std::map<std::string, Loosening> loosenings;
    MAYFLY_FIELDS(schema, name, version, description, expires, image, runtimes, tenants, limits, network,
                  secrets, behaviour, environment, identity, provider, vm, kubernetes, terminal, evidence,
                  loosenings)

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
