#include "engine/Server.h"

#include "api/EngineSocket.h"
#include "base/Helpers.h"
#include "engine/Connection.h"
#include "evidence/Retention.h"

#include <spdlog/spdlog.h>
#include <sys/socket.h>
#include <unistd.h>

namespace mayfly {
namespace {

constexpr size_t mostClients = 512;
constexpr Seconds reconcilePeriod{5};
constexpr Seconds expiryPeriod{5min};

void logFailureOf(std::string_view task, const std::function<Status()>& work)
{
    try {
        if (const Status done = work(); !done)
            spdlog::warn("{}: {}", task, printable(done.error().message));
    } catch (const std::exception& problem) {
        spdlog::error("{}: {}", task, printable(problem.what()));
    }
}

} // namespace

void Server::serve(int stopSignals)
{
    reconcile();
    m_engine.spares.open(m_engine.services);
    const Event stopping;
    std::jthread reconciler([&] {
        while (!waitUntilReadable(stopping.fd(), reconcilePeriod)) {
            reconcile();
            logFailureOf("looking for late Pods", [this] { return m_engine.recovery.lookForLatePods(); });
        }
    });
    const std::jthread expirer([&](const std::stop_token& stop) {
        do
            expireWhatIsDue(stop);
        while (!waitUntilReadable(stopping.fd(), expiryPeriod));
    });

    const Seconds idleTime(m_engine.settings.idleSeconds);
    for (Deadline idleLimit = idleTime; !m_clients.empty() || (!idleLimit.passed() && isWanted());) {
        std::array<pollfd, 3> watched{{{stopSignals, POLLIN},
                                       {m_clients.size() < mostClients ? m_listener.get() : -1, POLLIN},
                                       {m_clientLeft.fd(), POLLIN}}};
        if (waitForAny(watched, 1s))
            idleLimit = idleTime;
        if (watched[0].revents != 0)
            break;
        if (isWanted() && helpers::areOutdated())
            logFailureOf("making way for an upgrade", [this] { return engine_socket::askToLeave(m_home); });
        forgetFinishedClients();
        if (watched[1].revents != 0)
            logFailureOf("accepting a client", [this] { return acceptClient(); });
    }
    stopping.raise();
    shutDown();
}

bool Server::isWanted() const
{
    return isPresent(engine_socket::pathIn(m_home));
}

Status Server::acceptClient()
{
    Fd socket = TRY(ownFd(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC), "accept"));
    Fd handle = TRY(duplicate(socket.get()));
    Client& client = m_clients.emplace_back();
    client.socket = std::move(handle);
    client.thread = std::jthread([this, &client, connection = std::move(socket)]() mutable {
        logFailureOf("serving a client", [&] { return serveClient(m_engine, std::move(connection)); });
        client.done = true;
        m_clientLeft.raise();
    });
    return {};
}

void Server::forgetFinishedClients()
{
    m_clientLeft.clear();
    m_clients.remove_if([](const Client& client) { return client.done.load(); });
}

void Server::reconcile()
{
    logFailureOf("reconciling", [this] {
        m_engine.alarm.storeWaitingAlerts();
        return m_engine.recovery.sweep();
    });
}

void Server::expireWhatIsDue(const std::stop_token& stop)
{
    logFailureOf("applying retention", [&]() -> Status {
        const retention::Plan done = TRY(retention::apply(
            *m_engine.store, m_engine.keys.log, "the retention rule", {.grace = expiryPeriod, .stop = stop}));
        return done.problems.empty() ? Status() : refuse("{}", joinFirst(done.problems, 3));
    });
}

void Server::shutDown()
{
    unlink(engine_socket::pathIn(m_home).c_str());
    m_listener.close();
    m_engine.desk.close();
    m_engine.spares.close();
    // The clients of those runs get a moment to take their results.
    for (const Deadline deadline = 2s;
         !m_clients.empty() && waitUntilReadable(m_clientLeft.fd(), deadline);) {
        forgetFinishedClients();
    }
    for (const Client& client : m_clients)
        shutdown(client.socket.get(), SHUT_RDWR);
    m_clients.clear();
    m_engine.alarm.storeWaitingAlerts();
}

} // namespace mayfly
