#pragma once

#include "engine/Engine.h"

#include <atomic>
#include <list>

namespace mayfly {

/// Accepts clients, a thread for each, and reconciles periodically. It stops on SIGTERM or SIGINT, which must
/// be blocked, and when it has been idle for long enough. Once its socket is gone or its helpers have been
/// replaced, it stops as soon as it has no client.
class Server {
public:
    Server(Engine& engine, Fd listener, Home home)
        : m_engine(engine)
        , m_listener(std::move(listener))
        , m_home(std::move(home))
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

    [[nodiscard]] bool isWanted() const;
    Status acceptClient();
    void forgetFinishedClients();
    void reconcile();
    void expireWhatIsDue(const std::stop_token& stop);
    void shutDown();

    Engine& m_engine;
    Fd m_listener;
    Home m_home;
    Event m_clientLeft;
    std::list<Client> m_clients;
};

} // namespace mayfly
