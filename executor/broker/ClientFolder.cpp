#include "broker/ClientFolder.h"

#include "api/BrokerDocuments.h"
#include "policy/Policy.h"

namespace mayfly::broker {

Result<Client> ClientFolder::draft(const X509* certificate, const std::string& tenant, Access access) const
{
    TRY(checkTenant(tenant));
    const std::string fingerprint = x509::fingerprintOf(certificate);
    if (const auto known = TRY(find(fingerprint)))
        return refuse("this certificate {} the tenant {}",
                      known->revokedAt ? "was revoked for good from" : "already belongs to", known->tenant)
            .withCure("Use a new certificate.");
    return Client{fingerprint, tenant, access, timestamp(), expiryOf(certificate)};
}

Status ClientFolder::save(const Client& client) const
{
    TRY(makeFolders(m_folder));
    return replaceFile(m_folder / (client.fingerprint + ".json"),
                       json::encode(client, json::Style::Readable));
}

Result<std::optional<Client>> ClientFolder::find(const std::string& fingerprint) const
{
    const Path file = m_folder / (fingerprint + ".json");
    if (!isPresent(file))
        return std::nullopt;
    Client client = TRY(json::decode<Client>(TRY(readFile(file, mib))).during(file.native()));
    if (client.fingerprint != fingerprint)
        return refuse("{} is the record of another certificate", file.native());
    return client;
}

Result<Client> ClientFolder::choose(std::string_view word) const
{
    const std::string start = lowerCase(join(split(word, ": "), ""));
    if (start.size() < 8)
        return refuse("\"{}\" is too short for a fingerprint", word).withCure("Give 8 digits or more.");
    std::vector<Client> matching = TRY(list());
    std::erase_if(matching, [&](const Client& each) { return !each.fingerprint.starts_with(start); });
    if (matching.size() != 1)
        return refuse("{} has the fingerprint {}", matching.empty() ? "no client" : "more than one client",
                      word)
            .withCure("`mayfly broker client list` shows them.");
    return matching.front();
}

Result<std::vector<Client>> ClientFolder::list() const
{
    std::vector<Client> all;
    if (!isPresent(m_folder))
        return all;
    for (const std::string& name : TRY(listFolder(m_folder))) {
        if (auto client = TRY(find(Path(name).stem())); client && name.ends_with(".json"))
            all.push_back(std::move(*client));
    }
    std::ranges::sort(all, {}, &Client::admittedAt);
    return all;
}

Status checkTenant(const std::string& tenant)
{
    TRY(checkName("the tenant", tenant));
    return checkIdentifier("a broker's tenant", tenant)
        .withCure("Choose a name of 8 characters or more, and list it in the policy's tenants.");
}

} // namespace mayfly::broker
