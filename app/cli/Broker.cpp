#include "broker/Authority.h"
#include "broker/Line.h"
#include "broker/Server.h"
#include "broker/Wire.h"
#include "cli/Commands.h"
#include "cli/Interrupt.h"

namespace mayfly::cli {
namespace {

struct BrokerSetUp {
    std::string caFile;
    std::string fingerprint;
    std::string expiresAt;
    MAYFLY_FIELDS(caFile, fingerprint, expiresAt)
};

void addBrokerInit(Command command)
{
    auto& plan = command.make<broker::Authority::Plan>();
    command.repeatable("--host NAME_OR_IP", plan.hosts,
                       "Make the server's certificate for this too, beside the loopback; repeatable");
    command.option("--ca FILE", plan.authority, "An existing authority to use, in PEM");
    command.option("--ca-key FILE", plan.authorityKey, "Its key, if Mayfly is to issue certificates");
    command.option("--certificate FILE", plan.certificate, "An existing certificate for the server, in PEM");
    command.option("--key FILE", plan.key, "Its key, unless that is in the same file");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        const broker::Authority authority(engine.home());
        TRY(authority.setUp(plan));
        const broker::Credential server = TRY(authority.server());
        const X509* certificate = server.identity.certificate.get();
        const BrokerSetUp made{authority.file(), x509::fingerprintOf(certificate),
                               broker::expiryOf(certificate)};
        if (asJson)
            return printJson(made);
        return printLines(
            fmt::format("The broker's certificate lasts until {} UTC. Clients verify it with {}",
                        shortTime(made.expiresAt), made.caFile));
    });
}

void addBrokerServe(Command command)
{
    auto& address = command.make<std::string>();
    address = "127.0.0.1:8443";
    command.option("--listen HOST:PORT", address, "Where to listen; port 0 takes a free one");
    auto& runners = command.make<std::optional<std::string>>();
    command.option("--runners HOST:PORT", runners, "Where to listen too, for the runners of Kubernetes Pods");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Event stop;
        const InterruptHandler interrupt([&] { stop.raise(); });
        auto server = TRY(broker::Server::open(engine, TRY(Endpoint::parse(address))));
        if (runners)
            TRY(server.listenForRunners(TRY(Endpoint::parse(*runners))));
        const std::string origin = broker::originOf(server.endpoint());
        TRY(asJson ? printJsonText(json::encode(broker::Members{{"origin", {json::encode(origin)}}}))
                   : printLines("Listening on " + origin));
        server.serve(stop.fd(), [](const Error& error) { say(error); });
        return 0;
    });
}

} // namespace

void addBroker(Command parent)
{
    const Command command = parent.subcommand("broker", "Let other machines ask for runs, over mutual TLS");
    addBrokerInit(command.subcommand("init", "Make or import its authority and its certificate"));
    addBrokerClient(command.subcommand("client", "Say which certificate is which tenant's"));
    addBrokerManifest(command.subcommand("manifest", "Say what a tenant can ask for"));
    addBrokerServe(command.subcommand("serve", "Answer requests until interrupted"));
    addBrokerCall(command.subcommand("call", "Ask a broker for a run, check its answers, and record them"));
    command.subcommand("openapi", "Print the OpenAPI description of its API").doesWithoutHome([] {
        return printJsonText(trimmed(broker::openApi()));
    });
}

} // namespace mayfly::cli
