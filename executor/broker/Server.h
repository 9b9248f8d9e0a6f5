#pragma once

#include "api/EngineClient.h"
#include "transport/Certificates.h"
#include "transport/Endpoint.h"

namespace mayfly::broker {

/// The broker's HTTPS service. Of all private keys, it loads only that of its own certificate.
class Server {
public:
    static constexpr size_t mostConnections = 128;

    static Result<Server> open(const EngineClient& engine, const Endpoint& endpoint);

    /// Also takes the runners of Pods, on a port of their own, so that a Pod need reach nothing else.
    Status listenForRunners(const Endpoint& endpoint);

    /// With the port that it was given, if it asked for any.
    [[nodiscard]] const Endpoint& endpoint() const { return m_endpoint; }

    /// Until `stopFd` is readable. The runs that are live then are cancelled, and waited for.
    void serve(int stopFd, const std::function<void(const Error&)>& complain) const;

private:
    Server(EngineClient engine, Owned<SSL_CTX> context, Fd listener, Endpoint endpoint);

    EngineClient m_engine;
    Owned<SSL_CTX> m_context;
    Fd m_listener;
    Endpoint m_endpoint;
    Owned<SSL_CTX> m_runnersContext{nullptr, nullptr};
    Fd m_runnersListener;
};

} // namespace mayfly::broker
