#include "broker/Authority.h"

#include "base/Random.h"
#include "transport/Endpoint.h"

#include <arpa/inet.h>
#include <openssl/x509v3.h>

namespace mayfly::broker {
namespace {

constexpr const char* organization = "Mayfly broker";
/// The most that every common TLS client accepts from a private authority.
constexpr std::chrono::days serverLifetime{825};

Status checkPlan(const Authority::Plan& plan)
{
    if (plan.authorityKey && !plan.authority)
        return refuse("--ca-key needs --ca, the certificate that it belongs to");
    if (plan.key && !plan.certificate)
        return refuse("--key needs --certificate, the certificate that it belongs to");
    if (plan.certificate && !plan.hosts.empty())
        return refuse("--host cannot add a name to the certificate of --certificate")
            .withCure("Leave one out.");
    for (const std::string& host : plan.hosts) {
        in6_addr address{};
        const bool isValid = contains(host, ':') ? inet_pton(AF_INET6, host.c_str(), &address) == 1
                                                 : host.size() <= 253 && Endpoint::parse(host + ":0");
        if (!isValid || host.starts_with('['))
            return refuse("\"{}\" is not a host's name or address", host)
                .withCure("Write it like broker.example.com, 192.0.2.7 or 2001:db8::7, with no port.");
    }
    return {};
}

Result<Credential> serverFor(const Authority::Plan& plan, const std::optional<Credential>& signer)
{
    if (plan.certificate)
        return Credential::read(*plan.certificate, plan.key);
    if (!signer)
        return refuse("without the authority's key, no certificate can be made for the server")
            .withCure("Give --ca-key, or --certificate and --key.");
    std::vector<std::string> hosts{"localhost", "127.0.0.1", "::1"};
    std::ranges::copy_if(plan.hosts, std::back_inserter(hosts),
                         [&](const std::string& host) { return !contains(hosts, host); });
    return Credential{x509::Identity::make({x509::Use::Server, organization, "server", hosts, serverLifetime},
                                           &signer->identity)};
}

} // namespace

Status Authority::setUp(const Plan& plan) const
{
    TRY(checkPlan(plan));
    TRY(makeFolders(m_folder));
    const Fd lock = TRY(lockFile(m_folder / "lock", Deadline::never()));
    const std::optional<Credential> signer = TRY(signerFor(plan));
    const Certificates authorities = TRY(authoritiesFor(plan, signer));
    if (!isPresent(file()) || !isPresent(serverFile()) || plan.certificate || !plan.hosts.empty()) {
        const Credential made = TRY(serverFor(plan, signer));
        TRY(checkVouchedFor(made.identity.certificate.get(), made.chain, authorities, x509::Use::Server)
                .during("the server's certificate")
                .withCure("Give --ca the authority that issued it, and put any intermediate ones after it."));
        TRY(replaceFile(serverFile(), made.pem()));
    }
    TRY(signer ? replaceFile(signerFile(), signer->pem()) : removeTree(signerFile()));
    // Last, since it marks the broker as set up.
    return replaceFile(file(), pemOf(authorities));
}

Result<std::optional<Credential>> Authority::signerFor(const Plan& plan) const
{
    if (plan.authorityKey)
        return TRY(Credential::read(*plan.authority, plan.authorityKey));
    if (isPresent(file()) && isPresent(signerFile()))
        return TRY(Credential::read(signerFile()));
    if (isPresent(file()) || plan.authority)
        return std::nullopt;
    return Credential{x509::Identity::make(
        {x509::Use::Authority, organization, uniqueId("authority"), {}, std::chrono::days(longestDays)})};
}

Result<Certificates> Authority::authoritiesFor(const Plan& plan,
                                               const std::optional<Credential>& signer) const
{
    if (!plan.authority)
        return isPresent(file()) ? certificates()
                                 : x509::certificatesIn(x509::pemOf(signer->identity.certificate.get()));
    Certificates given = TRY(readCertificates(*plan.authority));
    if (std::ranges::any_of(given, [](const Owned<X509>& each) { return X509_check_ca(each.get()) == 0; }))
        return refuse("{} holds a certificate that is not an authority's", *plan.authority);
    if (isPresent(file()) && pemOf(given) != pemOf(TRY(certificates())))
        return refuse("the broker has another authority, which its clients depend on")
            .withCure(fmt::format("To start anew, remove {}.", file().native()));
    return given;
}

Result<Certificates> Authority::certificates() const
{
    if (!isPresent(file()))
        return fail("the broker is not set up").withCure("Run `mayfly broker init`.");
    return readCertificates(file());
}

Result<Credential> Authority::server() const
{
    const Certificates authorities = TRY(certificates());
    Credential own = TRY(Credential::read(serverFile()));
    TRY(checkVouchedFor(own.identity.certificate.get(), own.chain, authorities, x509::Use::Server)
            .during("the server's certificate")
            .withCure("`mayfly broker init` with --host or --certificate replaces it."));
    return own;
}

Result<Credential> Authority::issueClient(const std::string& tenant, int64_t days) const
{
    TRY(certificates());
    if (days < 1 || days > longestDays)
        return refuse("--days must be 1 to {}, not {}", longestDays, days);
    if (!isPresent(signerFile()))
        return refuse("the broker does not have its authority's key")
            .withCure(
                "Have the authority issue a certificate, and give it to `mayfly broker client import`.");
    const Credential signer = TRY(Credential::read(signerFile()));
    return Credential{x509::Identity::make(
        {x509::Use::Client, organization, tenant, {}, std::chrono::days(days)}, &signer.identity)};
}

} // namespace mayfly::broker
