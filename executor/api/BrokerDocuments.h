#pragma once

#include "base/Json.h"
#include "payload/RunRequest.h"
#include "records/RunResult.h"
#include "trust/KeyRing.h"

/// What the broker, its client and the engine must agree on. docs/broker.md describes each.
namespace mayfly::broker {

/// The body of a request for a run.
struct Invocation {
    static constexpr std::string_view schema = "aidefend.managed-sandbox-request.v1";

    std::string schemaVersion{schema};
    std::string requestId;
    std::string tenantId;
    std::string taskId;
    std::string manifestRef;
    std::string manifestSha256;
    std::string policyVersion;
    std::string policySha256;
    std::string responsePolicyVersion;
    std::string responsePolicySha256;
    int64_t responseMaxBytes = 0;
    int64_t responseChunkBytes = 0;
    MAYFLY_FIELDS(schemaVersion, requestId, tenantId, taskId, manifestRef, manifestSha256, policyVersion,
                  policySha256, responsePolicyVersion, responsePolicySha256, responseMaxBytes,
                  responseChunkBytes)

    Status validate() const;
};

struct ResponsePolicy {
    static constexpr std::string_view jwsType = "mayfly.response-policy.v1";

    std::string version = "1";
    int64_t maxBytes = 64 * kib;
    int64_t chunkBytes = 16 * kib;
    MAYFLY_FIELDS(version, maxBytes, chunkBytes)
};

/// All that a remote caller cannot choose. The authoring key signs it, so the engine's socket, which the
/// serving process has, is not enough to make one.
struct ToolManifest {
    static constexpr std::string_view jwsType = "mayfly.broker-manifest.v1";

    std::string ref;
    std::string tenant;
    std::string policy;
    FileDigest tool;
    /// Of the list of every file, as in a run's manifest.
    std::string filesSha256;
    std::optional<std::string> entry;
    std::vector<std::string> arguments;
    std::map<std::string, std::string> environment;
    std::optional<std::string> archivePassword;
    std::optional<std::string> layer;
    bool layerIsTool = false;
    /// A signed ResponsePolicy.
    std::string responsePolicy;
    std::string registeredAt;
    MAYFLY_FIELDS(ref, tenant, policy, tool, filesSha256, entry, arguments, environment, archivePassword,
                  layer, layerIsTool, responsePolicy, registeredAt)
};

/// A manifest and its response policy, with both signatures checked.
struct Registration {
    std::string token;
    ToolManifest manifest;
    ResponsePolicy response;

    static Result<Registration> verify(const std::string& token, const KeyRing& authors);

    /// The one request for it that is good under this policy, but for the caller's two ids.
    [[nodiscard]] Invocation invocationUnder(const PolicyRef& policy) const;
    [[nodiscard]] RunRequest runRequestFor(const Invocation& invocation) const;
};

struct Receipt {
    static constexpr std::string_view jwsType = "mayfly.broker-receipt.v1";

    std::string manifestSha256;
    std::string policyVersion;
    std::string policySha256;
    std::string responsePolicyVersion;
    std::string responsePolicySha256;
    int64_t responseMaxBytes = 0;
    int64_t responseChunkBytes = 0;
    std::string runtimeProfileRef;
    std::string egressPolicyRef;
    std::string sandboxId;
    std::string workspaceId;
    std::string providerBackend;
    std::vector<std::string> credentialLeaseIds;
    std::string terminalState;
    int64_t toolExitCode = 0;
    std::string outputReceiptRef;
    std::string destroyedAt;
    std::string receiptSha256;
    MAYFLY_FIELDS(manifestSha256, policyVersion, policySha256, responsePolicyVersion, responsePolicySha256,
                  responseMaxBytes, responseChunkBytes, runtimeProfileRef, egressPolicyRef, sandboxId,
                  workspaceId, providerBackend, credentialLeaseIds, terminalState, toolExitCode,
                  outputReceiptRef, destroyedAt, receiptSha256)

    /// What `receiptSha256` must be.
    [[nodiscard]] std::string digest() const;
};

/// `name` is for the error.
Status checkIdentifier(std::string_view name, std::string_view value);
Status checkVersion(std::string_view name, std::string_view value);

/// Empty for a run that gets no receipt.
std::optional<RunState> terminalStateOf(const RunResult& run);

/// A workspace is part of one run's sandbox, and is named after the run.
inline constexpr std::string_view workspacePrefix = "workspace:";
std::vector<std::string> leaseIdsAmong(const std::vector<ResourceCheck>& resources,
                                       const std::string& sandboxId);

using Members = std::map<std::string, json::Verbatim>;

template <HasFields T>
Members membersOf(const T& document)
{
    return json::decode<Members>(json::encode(document)).value();
}

} // namespace mayfly::broker
