#include "broker/Registrar.h"

#include "api/Tool.h"
#include "base/Sha256.h"
#include "broker/ManifestFolder.h"
#include "payload/ParcelDigests.h"
#include "policy/VerifiedPolicy.h"
#include "trust/Jws.h"

namespace mayfly::broker::registrar {
namespace {

Status recordClient(const EngineClient& engine, api::BrokerChange change, const Client& client)
{
    return engine.call(api::RecordBrokerChange{change,
                                               {{"fingerprint", client.fingerprint},
                                                {"tenant", client.tenant},
                                                {"access", std::string(nameOf(client.access))}}});
}

Result<VerifiedPolicy> policyInForce(const EngineClient& engine, const std::string& name)
{
    const api::PolicyStatus status = TRY(engine.call(api::DescribePolicy{name}));
    if (status.problem)
        return Failure(*status.problem);
    return VerifiedPolicy::verify(status.token.value_or(""), TRY(trustOf(engine.home())).keys.authoring);
}

Status checkResponsePolicy(const ResponsePolicy& response)
{
    // With less, a tool could run and its receipt not fit.
    constexpr int64_t leastBytes = 4 * kib;
    TRY(checkVersion("--response-version", response.version));
    if (response.maxBytes < leastBytes || response.maxBytes > gib)
        return refuse("--response-max-bytes must be {} to {}, not {}", leastBytes, gib, response.maxBytes);
    if (response.chunkBytes < 1 || response.chunkBytes > response.maxBytes)
        return refuse("--response-chunk-bytes must be 1 to the {} of --response-max-bytes, not {}",
                      response.maxBytes, response.chunkBytes);
    return {};
}

/// JSON would change any other bytes, and so what runs.
Status checkAllIsText(const RunRequest& request, const Parcel& parcel)
{
    std::vector<std::string> words = request.arguments;
    words.insert(words.end(), {request.entry.value_or(""), request.archivePassword.value_or("")});
    for (const auto& variable : request.environment)
        words.push_back(variable.second);
    for (const ParcelEntry& entry : parcel.entries)
        words.push_back(entry.path);
    if (const auto odd = std::ranges::find_if_not(words, isUtf8); odd != words.end())
        return refuse("a manifest's arguments, variables and file names must be UTF-8, and \"{}\" is not",
                      odd->substr(0, 80))
            .withCure("Put such bytes inside a file or an archive.");
    return {};
}

Result<ToolManifest> describeTool(const EngineClient& engine, const Tool& tool, const Parcel& parcel)
{
    const RunRequest& request = tool.request;
    TRY(checkAllIsText(request, parcel));
    std::optional<std::string> layer;
    std::optional<FileDigest> layerAsTool;
    if (request.layer) {
        // By digest, so that preparing the package again does not change what runs.
        const api::LayerStatus found = TRY(engine.call(api::FindLayer{*request.layer}));
        if (found.problem)
            return Failure(*found.problem);
        layer = found.digest;
        if (request.layerIsTool)
            layerAsTool = {found.title(), found.bytes, found.digest.substr(found.digest.find(':') + 1)};
    }
    const ParcelDigests digests = TRY(ParcelDigests::of(parcel, layerAsTool));
    return ToolManifest{.ref = tool.ref,
                        .tenant = request.tenant,
                        .policy = request.policy,
                        .tool = digests.tool,
                        .filesSha256 = sha256Hex(digests.listing),
                        .entry = request.entry,
                        .arguments = request.arguments,
                        .environment = request.environment,
                        .archivePassword = request.archivePassword,
                        .layer = layer,
                        .layerIsTool = request.layerIsTool,
                        .registeredAt = timestamp()};
}

} // namespace

Status admit(const EngineClient& engine, const Client& client)
{
    TRY(recordClient(engine, api::BrokerChange::ClientAdmitted, client));
    return ClientFolder(engine.home()).save(client);
}

Result<Client> revoke(const EngineClient& engine, std::string_view fingerprint)
{
    const ClientFolder clients(engine.home());
    Client client = TRY(clients.choose(fingerprint));
    client.revokedAt = client.revokedAt.value_or(timestamp());
    TRY(clients.save(client));
    TRY(recordClient(engine, api::BrokerChange::ClientRevoked, client)
            .during("it is revoked, but that is not in the log"));
    return client;
}

Result<Registration> enrol(const EngineClient& engine, Tool tool,
                           const std::function<Result<PrivateKey>()>& unlock)
{
    const ManifestFolder manifests(engine.home());
    TRY(manifests.checkFree(tool.ref));
    TRY(checkTenant(tool.request.tenant));
    TRY(checkResponsePolicy(tool.response));
    const VerifiedPolicy policy = TRY(policyInForce(engine, tool.request.policy));
    TRY(policy.permitsTenant(tool.request.tenant).withCure("Sign a version that has it among its tenants."));
    TRY(policy.environmentWith(tool.request.environment));
    const Parcel parcel = TRY(collectTool(engine, tool.tool, tool.inputs, tool.request));
    ToolManifest manifest = TRY(describeTool(engine, tool, parcel));

    const PrivateKey key = TRY(unlock());
    manifest.responsePolicy = jws::sign(tool.response, key);
    Registration registration{jws::sign(manifest, key), manifest, tool.response};
    // Not the manifest itself, since the values of its variables may be secrets.
    TRY(engine.call(api::RecordBrokerChange{api::BrokerChange::ManifestRegistered,
                                            {{"manifest_ref", manifest.ref},
                                             {"manifest_sha256", sha256Hex(registration.token)},
                                             {"tenant", manifest.tenant},
                                             {"policy", manifest.policy},
                                             {"files_sha256", manifest.filesSha256}}}));
    TRY(manifests.add(registration, parcel));
    return registration;
}

Status remove(const EngineClient& engine, const std::string& ref)
{
    TRY(ManifestFolder(engine.home()).remove(ref));
    return engine.call(api::RecordBrokerChange{api::BrokerChange::ManifestRemoved, {{"manifest_ref", ref}}})
        .during("it is removed, but that is not in the log");
}

Result<Members> ticketFor(const EngineClient& engine, const Registration& registration)
{
    TRY(TRY(trustOf(engine.home()))
            .checkSigner(registration.token)
            .during("the manifest " + registration.manifest.ref)
            .withCure("Remove it, and register it again."));
    const VerifiedPolicy policy = TRY(policyInForce(engine, registration.manifest.policy));
    Members ticket = membersOf(registration.invocationUnder(policy.ref()));
    ticket.erase("request_id");
    ticket.erase("task_id");
    return ticket;
}

} // namespace mayfly::broker::registrar
