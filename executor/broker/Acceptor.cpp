#include "broker/Acceptor.h"

#include <sys/socket.h>

#include <atomic>
#include <list>
#include <thread>

namespace mayfly::broker {
namespace {

struct OpenConnection {
    Fd socket;
    std::atomic<bool> done = false;
    std::jthread thread;
};

Status catching(const std::function<Status()>& work)
{
    try {
        return work();
    } catch (const std::exception& problem) {
        return fail("{}", problem.what());
    }
}

Status acceptOne(const Acceptor& acceptor, std::list<OpenConnection>& open, const Event& oneEnded)
{
    const int accepted = accept4(acceptor.listener, nullptr, nullptr, SOCK_CLOEXEC);
    if (accepted < 0 && (errno == EAGAIN || errno == ECONNABORTED))
        return {};
    Fd socket = TRY(ownFd(accepted, "accept a connection"));
    std::list<OpenConnection> added(1);
    OpenConnection& connection = added.front();
    connection.socket = TRY(duplicate(socket.get()));
    connection.thread = std::jthread([&, served = std::move(socket)]() mutable {
        if (const Status ended = catching([&] { return acceptor.serve(std::move(served)); }); !ended)
            acceptor.complain(ended.error());
        connection.done = true;
        oneEnded.raise();
    });
    open.splice(open.end(), added);
    return {};
}

} // namespace

void Acceptor::run() const
{
    const Event oneEnded;
    std::list<OpenConnection> open;
    for (;;) {
        std::array<pollfd, 3> watched{{{stopFd, POLLIN},
                                       {open.size() < mostConnections ? listener : -1, POLLIN},
                                       {oneEnded.fd(), POLLIN}}};
        waitForAny(watched, Deadline::never());
        if (watched[0].revents != 0)
            break;
        oneEnded.clear();
        open.remove_if([](const OpenConnection& each) { return each.done.load(); });
        if (watched[1].revents == 0)
            continue;
        if (const Status accepted = catching([&] { return acceptOne(*this, open, oneEnded); }); !accepted) {
            complain(accepted.error());
            waitUntilReadable(stopFd, 1s); // descriptors or threads have run out
        }
    }
    for (const OpenConnection& each : open)
        shutdown(each.socket.get(), SHUT_RD);
}

} // namespace mayfly::broker
