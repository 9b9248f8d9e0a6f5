#pragma once

#include "base/Fd.h"

namespace mayfly::broker {

struct Acceptor {
    int listener = -1;
    int stopFd = -1;
    /// Any more wait in the listener's backlog.
    size_t mostConnections = 0;
    /// On a thread of the connection's own. What it throws is its failure.
    std::function<Status(Fd)> serve;
    std::function<void(const Error&)> complain;

    /// Until `stopFd` is readable. Then each open connection reads as if its peer had left, and is waited
    /// for.
    void run() const;
};

} // namespace mayfly::broker
