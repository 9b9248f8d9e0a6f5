#pragma once

#include "base/Fd.h"

namespace mayfly::guest {

/// The guest's name server. It refuses every query at once, and counts them.
class Resolver {
public:
    static Result<Resolver> listen();

    [[nodiscard]] int fd() const { return m_socket.get(); }
    [[nodiscard]] int64_t queries() const { return m_queries; }
    void refuseWaitingQueries();

private:
    Fd m_socket;
    int64_t m_queries = 0;
};

} // namespace mayfly::guest
