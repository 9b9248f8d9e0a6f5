#include "api/BrokerDocuments.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

namespace mayfly::broker {
namespace {

Status checkWord(std::string_view name, std::string_view value, size_t least, size_t most)
{
    const auto isAlphanumeric = [](unsigned char each) { return each < 128 && std::isalnum(each) != 0; };
    const auto isAllowed = [&](char each) {
        return isAlphanumeric(each) || contains(std::string_view("._:-"), each);
    };
    if (value.size() < least || value.size() > most || !isAlphanumeric(value.front()) ||
        !std::ranges::all_of(value, isAllowed))
        return refuse(
            "{} must be {} to {} letters, digits and ._:- and begin with a letter or digit, not \"{}\"", name,
            least, most, value.substr(0, 80));
    return {};
}

Status checkDigest(std::string_view name, std::string_view value)
{
    if (!isSha256Hex(value) || value.find_first_not_of('0') == std::string_view::npos)
        return refuse("{} must be 64 lower-case hex digits, with no prefix, and not all zero", name);
    return {};
}

} // namespace

Status checkIdentifier(std::string_view name, std::string_view value)
{
    return checkWord(name, value, 8, 256);
}

Status checkVersion(std::string_view name, std::string_view value)
{
    return checkWord(name, value, 1, 128);
}

Status Invocation::validate() const
{
    if (schemaVersion != schema)
        return refuse("schema_version must be {}", schema);
    TRY(checkIdentifier("request_id", requestId));
    TRY(checkIdentifier("tenant_id", tenantId));
    TRY(checkIdentifier("task_id", taskId));
    TRY(checkIdentifier("manifest_ref", manifestRef));
    TRY(checkDigest("manifest_sha256", manifestSha256));
    TRY(checkDigest("policy_sha256", policySha256));
    TRY(checkDigest("response_policy_sha256", responsePolicySha256));
    TRY(checkVersion("policy_version", policyVersion));
    TRY(checkVersion("response_policy_version", responsePolicyVersion));
    if (responseChunkBytes < 1 || responseChunkBytes > responseMaxBytes)
        return refuse("response_chunk_bytes must be positive, and no larger than response_max_bytes");
    return {};
}

Result<Registration> Registration::verify(const std::string& token, const KeyRing& authors)
{
    auto manifest = TRY(jws::verify<ToolManifest>(token, authors).during("the manifest"));
    auto response =
        TRY(jws::verify<ResponsePolicy>(manifest.responsePolicy, authors).during("the response policy"));
    return Registration{token, std::move(manifest), std::move(response)};
}

Invocation Registration::invocationUnder(const PolicyRef& policy) const
{
    return {.tenantId = manifest.tenant,
            .manifestRef = manifest.ref,
            .manifestSha256 = sha256Hex(token),
            .policyVersion = std::to_string(policy.version),
            .policySha256 = policy.sha256,
            .responsePolicyVersion = response.version,
            .responsePolicySha256 = sha256Hex(manifest.responsePolicy),
            .responseMaxBytes = response.maxBytes,
            .responseChunkBytes = response.chunkBytes};
}

RunRequest Registration::runRequestFor(const Invocation& invocation) const
{
    return {.policy = manifest.policy,
            .tenant = manifest.tenant,
            .entry = manifest.entry,
            .arguments = manifest.arguments,
            .environment = manifest.environment,
            .archivePassword = manifest.archivePassword,
            .taskId = invocation.taskId,
            // Hashed, since the longest request_id leaves no room for a prefix.
            .idempotencyKey = "broker:" + sha256Hex(invocation.requestId),
            .layer = manifest.layer,
            .layerIsTool = manifest.layerIsTool,
            .policySha256 = invocation.policySha256,
            .invocationSha256 = sha256Hex(json::encode(invocation))};
}

std::string Receipt::digest() const
{
    Members others = membersOf(*this);
    others.erase("receipt_sha256");
    return sha256Hex(json::encode(others));
}

std::optional<RunState> terminalStateOf(const RunResult& run)
{
    if (run.outcome != Outcome::Pass || !run.cleanup.absent || !run.receipts.execution ||
        !run.receipts.absence)
        return std::nullopt;
    if (run.status == RunState::LimitExceeded)
        return RunState::Failed;
    constexpr std::array reported{RunState::Succeeded, RunState::Failed, RunState::TimedOut};
    return contains(reported, run.status) ? run.status : std::nullopt;
}

std::vector<std::string> leaseIdsAmong(const std::vector<ResourceCheck>& resources,
                                       const std::string& sandboxId)
{
    const std::string prefix = Footprint{.sandboxId = sandboxId}.nameFor("");
    std::vector<std::string> ids;
    for (const ResourceCheck& resource : resources) {
        if (resource.kind == ResourceKind::Lease)
            ids.push_back(
                resource.identity.substr(resource.identity.starts_with(prefix) ? prefix.size() : 0));
    }
    return ids;
}

} // namespace mayfly::broker
