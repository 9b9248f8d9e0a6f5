#pragma once

#include "engine/Engine.h"

#include <atomic>
#include <list>

namespace mayfly {

/// Accepts clients, a thread for each, and reconciles periodically. It stops on SIGTERM or SIGINT, which must
/// be blocked, and when it has been idle for long enough or its socket is gone.
class Server {
public:
    Server(Engine& engine, Fd listener, Path socketPath)
        : m_engine(engine)
        , m_listener(std::move(listener))
        , m_socketPath(std::move(socketPath))
    {
    }

    void serve(int stopSignals);

private:
    struct Client {
        /// Our own handle on its socket, with which to hang up on it.
        Fd socket;
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    Status acceptClient();
    void forgetFinishedClients();
    void reconcile();
    void expireWhatIsDue(const std::stop_token& stop);
    void shutDown();

    Engine& m_engine;
    Fd m_listener;
    Path m_socketPath;
    Event m_clientLeft;
    std::list<Client> m_clients;
};

} // namespace mayfly
