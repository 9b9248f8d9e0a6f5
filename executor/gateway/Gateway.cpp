#include "gateway/Gateway.h"

#include "base/MemoryFile.h"
#include "wire/Packets.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/x509.h>

namespace mayfly {
namespace {

Result<Fd> hostTrustStore()
{
    const char* chosen = std::getenv(X509_get_default_cert_file_env());
    const std::string certificates =
        TRY(readFile(chosen && *chosen != '\0' ? chosen : X509_get_default_cert_file())
                .during("the certificates by which servers are verified")
                .withCure("Install ca-certificates, or start the engine with SSL_CERT_FILE set."));
    return makeSealedMemoryFile("mayfly-trust-store", certificates);
}

Result<std::unique_ptr<Jail>> startJail(const Gateway::Plan& plan, int stream)
{
    // Ours close on return, so that the jail is the only holder of each lease.
    std::map<std::string, Fd> files;
    for (const gateway::Loan& loan : plan.loans)
        files[loan.lease.id] = TRY(makeSealedMemoryFile(plan.footprint.nameFor(loan.lease.id), loan.value));
    if (plan.reachesServers)
        files[std::string(gateway::trustStore)] = TRY(hostTrustStore());

    JailPlan jail{.id = gatewayJailOf(plan.footprint.sandboxId),
                  .program = "mayfly-gateway",
                  .workFolderBytes = 4 * kib,
                  .stream = stream};
    for (const auto& [name, file] : files)
        jail.memoryFiles[name] = file.get();
    return Jail::start(jail);
}

std::string tamed(std::string_view text, size_t most)
{
    return printable(text.substr(0, most)) + (text.size() > most ? "..." : "");
}

HttpRequest tamed(const HttpRequest& request)
{
    constexpr size_t mostSecrets = 16;
    HttpRequest result{tamed(request.method, 32), tamed(request.target, kib)};
    if (request.refusal)
        result.refusal = tamed(*request.refusal, kib);
    for (const std::string& name :
         std::span(request.secrets).first(std::min(request.secrets.size(), mostSecrets)))
        result.secrets.push_back(tamed(name, 64));
    return result;
}

} // namespace

std::vector<Resource> Gateway::Plan::resources() const
{
    const std::string jail = gatewayJailOf(footprint.sandboxId);
    std::vector<Resource> all{{ResourceKind::Jail, "gateway jail", jail},
                              {ResourceKind::Filesystem, "gateway files", jail}};
    for (const gateway::Loan& loan : loans)
        all.push_back({ResourceKind::Lease, "secret " + loan.lease.secret, footprint.nameFor(loan.lease.id)});
    return all;
}

Result<std::unique_ptr<Gateway>> Gateway::start(const Plan& plan, int cancelFd)
{
    SocketPair stream = TRY(packets::makePair());
    std::unique_ptr<Jail> jail = TRY(startJail(plan, stream.theirs.get()));
    std::string certificate = TRY(jail->ask<gateway::Start>(gateway::Start{plan.loans}, 1min, cancelFd));
    return std::make_unique<Gateway>(std::move(jail), std::move(stream.ours), std::move(certificate));
}

Gateway::Gateway(std::unique_ptr<Jail> jail, Fd stream, std::string certificate)
    : m_jail(std::move(jail))
    , m_stream(std::move(stream))
    , m_certificate(std::move(certificate))
{
}

Status Gateway::serve(const gateway::Route& route, Fd tool, Fd server) const
{
    std::vector<int> sockets{tool.get()};
    if (server) {
        // Or each body would wait for its head to be acknowledged. The jail may set no option.
        const int on = 1;
        setsockopt(server.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        sockets.push_back(server.get());
    }
    return packets::send(fd(), wire::encode(route), sockets, 2s).during("the gateway is down");
}

Result<std::optional<gateway::Report>> Gateway::nextReport() const
{
    if (!waitUntilReadable(fd(), 0ms))
        return std::nullopt;
    auto packet = packets::receive(fd(), 0).during("the gateway is down");
    if (!packet)
        return Failure(m_jail->explain(std::move(packet.error())));
    return TRY(wire::decode<gateway::Report>(packet->bytes).during("the gateway broke the protocol"));
}

bool note(Contact& contact, const gateway::Report& report)
{
    std::vector<HttpRequest>& requests = contact.requests;
    if (const auto* request = std::get_if<HttpRequest>(&report.news)) {
        if (requests.size() >= gateway::mostRequests)
            return false;
        requests.push_back(tamed(*request));
    } else if (const auto* answer = std::get_if<gateway::Answered>(&report.news)) {
        if (requests.empty() || requests.back().status)
            return false;
        requests.back().status = std::clamp<int64_t>(answer->status, 0, 999);
    } else if (const auto* broken = std::get_if<gateway::Broken>(&report.news)) {
        if (contact.reason)
            return false;
        contact.reason = tamed(broken->reason, kib);
    } else {
        return std::holds_alternative<gateway::Secured>(report.news) && !std::exchange(contact.tls, true);
    }
    return true;
}

} // namespace mayfly
