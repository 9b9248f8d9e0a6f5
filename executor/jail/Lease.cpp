#include "jail/Lease.h"

#include <sys/socket.h>

#include <csignal>

namespace mayfly {

Lease::Lease(Fd socket, const ProcessHandle& keeper)
    : m_socket(std::move(socket))
    , m_renewer([this, &keeper] { renewUntilReleased(keeper); })
{
}

Lease::~Lease()
{
    m_released.raise();
}

void Lease::renewUntilReleased(const ProcessHandle& keeper)
{
    char token = '.';
    while (send(m_socket.get(), &token, 1, MSG_DONTWAIT | MSG_NOSIGNAL) == 1) {
        std::array<pollfd, 2> watched{{{m_socket.get(), POLLIN}, {m_released.fd(), POLLIN}}};
        m_lapsed = !waitForAny(watched, term);
        const bool echoed = recv(m_socket.get(), &token, 1, MSG_DONTWAIT) == 1;
        if (m_lapsed || !echoed || waitUntilReadable(m_released.fd(), 1s))
            break;
    }
    keeper.signal(SIGKILL);
}

} // namespace mayfly
