#include "base/Poller.h"

#include <algorithm>
#include <array>

namespace mayfly {

Result<Poller> Poller::create()
{
    Poller poller;
    poller.m_fd = TRY(ownFd(epoll_create1(EPOLL_CLOEXEC), "make a poller"));
    return poller;
}

Status Poller::watch(int fd, uint32_t events, int64_t key) const
{
    epoll_event wanted{.events = events, .data = {.u64 = static_cast<uint64_t>(key)}};
    return checked(epoll_ctl(m_fd.get(), EPOLL_CTL_ADD, fd, &wanted), "watch a descriptor");
}

std::vector<epoll_event> Poller::news() const
{
    std::array<epoll_event, 64> events{};
    const int count = epoll_wait(m_fd.get(), events.data(), events.size(), 0);
    return {events.begin(), events.begin() + std::max(count, 0)};
}

} // namespace mayfly
