#include "broker/Authority.h"
#include "broker/Registrar.h"
#include "cli/Commands.h"

namespace mayfly::cli {
namespace {

/// The options that `issue` and `import` share.
struct ClientGrant {
    std::string tenant;
    bool readOnly = false;

    static const ClientGrant& declare(Command command)
    {
        auto& grant = command.make<ClientGrant>();
        command.required("--tenant NAME", grant.tenant, "Whom it acts for; 8 to 64 characters");
        command.flag("--read-only", grant.readOnly, "It can only ask whether a sandbox is gone");
        return grant;
    }

    Result<broker::Client> draft(const Home& home, const Owned<X509>& certificate) const
    {
        return broker::ClientFolder(home).draft(certificate.get(), tenant,
                                                readOnly ? broker::Access::ReadOnly : broker::Access::Invoke);
    }
};

Result<int> printBrokerClients(const std::vector<broker::Client>& clients)
{
    std::vector<Row> rows{{"FINGERPRINT", "TENANT", "ACCESS", "EXPIRES (UTC)", "REVOKED (UTC)"}};
    for (const broker::Client& client : clients)
        rows.push_back({client.fingerprint.substr(0, 16), client.tenant, std::string(nameOf(client.access)),
                        shortTime(client.expiresAt), client.revokedAt ? shortTime(*client.revokedAt) : "-"});
    return printTable(rows);
}

void addIssueClient(Command command)
{
    const auto& grant = ClientGrant::declare(command);
    const auto& file = command.required("--to FILE", "Receives the certificate and its key, in PEM");
    auto& days = command.make<int64_t>();
    days = 365;
    command.option("--days N", days, "How long it lasts; 365 unless given");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(broker::checkTenant(grant.tenant));
        if (isPresent(file))
            return refuse("{} exists, and may hold a key", file).withCure("Choose another name.");
        const auto credential = TRY(broker::Authority(engine.home()).issueClient(grant.tenant, days));
        const broker::Client client = TRY(grant.draft(engine.home(), credential.identity.certificate));
        TRY(replaceFile(file, credential.pem()));
        if (const Status admitted = broker::registrar::admit(engine, client); !admitted) {
            std::ignore = removeTree(file);
            return Failure(admitted.error());
        }
        return asJson ? printJson(client) : printBrokerClients({client});
    });
}

void addImportClient(Command command)
{
    const auto& file = command.required("FILE", "A certificate from the broker's authority, in PEM");
    const auto& grant = ClientGrant::declare(command);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const broker::Certificates authorities = TRY(broker::Authority(engine.home()).certificates());
        const broker::Certificates chain = TRY(broker::readCertificates(file));
        TRY(broker::checkVouchedFor(chain.front().get(), chain, authorities, x509::Use::Client)
                .during(file)
                .withCure("Have that authority issue one for clientAuth."));
        const broker::Client client = TRY(grant.draft(engine.home(), chain.front()));
        TRY(broker::registrar::admit(engine, client));
        return asJson ? printJson(client) : printBrokerClients({client});
    });
}

void addListClients(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<broker::Client> clients = TRY(broker::ClientFolder(engine.home()).list());
        if (asJson)
            return printJson(clients);
        return clients.empty() ? printLines("There is no client. `mayfly broker client issue` makes one.")
                               : printBrokerClients(clients);
    });
}

void addRevokeClient(Command command)
{
    const auto& fingerprint = command.required("FINGERPRINT", "The SHA-256 of its certificate, or the start");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const broker::Client client = TRY(broker::registrar::revoke(engine, fingerprint));
        return asJson ? printJson(client) : printBrokerClients({client});
    });
}

} // namespace

void addBrokerClient(Command command)
{
    addIssueClient(command.subcommand("issue", "Make a certificate for a tenant"));
    addImportClient(command.subcommand("import", "Give an existing certificate to a tenant"));
    addListClients(command.subcommand("list", "List the certificates and their tenants"));
    addRevokeClient(
        command.subcommand("revoke", "Refuse one for good, and cancel the runs that it waits for"));
}

} // namespace mayfly::cli
