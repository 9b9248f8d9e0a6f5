#pragma once

#include "base/Fd.h"

#include <sys/epoll.h>

#include <vector>

namespace mayfly {

/// Many descriptors as one, which is readable while any of them has news. Closing one ends its watch.
class Poller {
public:
    static Result<Poller> create();

    /// `events` are epoll's.
    Status watch(int fd, uint32_t events, int64_t key = 0) const;
    /// Never waits. Each has its key in `data.u64`.
    [[nodiscard]] std::vector<epoll_event> news() const;
    [[nodiscard]] int fd() const { return m_fd.get(); }

private:
    Fd m_fd;
};

} // namespace mayfly
