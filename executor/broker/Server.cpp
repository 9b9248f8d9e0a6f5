#include "broker/Server.h"

#include "broker/Acceptor.h"
#include "broker/Authority.h"
#include "broker/RunnerDoor.h"
#include "broker/TlsServer.h"
#include "broker/Visit.h"

#include <thread>

namespace mayfly::broker {

Result<Server> Server::open(const EngineClient& engine, const Endpoint& endpoint)
{
    TRY(checkInitialised(engine.home()));
    const Authority authority(engine.home());
    Owned<SSL_CTX> context = TRY(makeServerContext(TRY(authority.server())));
    demandClientsOf(context.get(), TRY(authority.certificates()));
    Fd listener = TRY(endpoint.listen().withCure("Choose another address or port with --listen."));
    Endpoint bound{endpoint.host, TRY(Endpoint::ofSocket(listener.get())).port};
    return Server(engine, std::move(context), std::move(listener), std::move(bound));
}

Server::Server(EngineClient engine, Owned<SSL_CTX> context, Fd listener, Endpoint endpoint)
    : m_engine(std::move(engine))
    , m_context(std::move(context))
    , m_listener(std::move(listener))
    , m_endpoint(std::move(endpoint))
{
}

Status Server::listenForRunners(const Endpoint& endpoint)
{
    m_runnersContext = TRY(makeServerContext(TRY(Authority(m_engine.home()).server())));
    demandAnyCertificate(m_runnersContext.get());
    m_runnersListener = TRY(endpoint.listen().withCure("Choose another address or port with --runners."));
    return {};
}

void Server::serve(int stopFd, const std::function<void(const Error&)>& complain) const
{
    RefusalLog refusals(m_engine);
    const auto recordCounts = [&] {
        if (const Status recorded = refusals.recordCounts(); !recorded)
            complain(recorded.error());
    };
    std::jthread counter([&] {
        while (!waitUntilReadable(stopFd, 1min))
            recordCounts();
    });
    const auto attend = [&](Fd socket) {
        return Visit(m_engine, std::move(socket)).attend(m_context.get(), refusals);
    };
    const auto pass = [&](Fd socket) {
        return attendRunner(m_engine, std::move(socket), m_runnersContext.get(), refusals, stopFd);
    };
    std::jthread runners(&Acceptor::run,
                         Acceptor{m_runnersListener.get(), stopFd, mostConnections, pass, complain});
    Acceptor{m_listener.get(), stopFd, mostConnections, attend, complain}.run();
    runners.join();
    counter.join();
    recordCounts();
}

} // namespace mayfly::broker
