#include "wire/Channel.h"

#include "base/Text.h"

#include <unistd.h>

namespace mayfly::wire {

Channel::Channel(Fd fd, size_t largestIncoming)
    : m_fd(std::move(fd))
    , m_incoming(largestIncoming)
    , m_readBuffer(64 * kib, '\0')
{
    // It fails only for a closed descriptor, which the first read or write reports.
    std::ignore = makeNonBlocking(m_fd.get());
}

Status Channel::flush(Deadline deadline)
{
    TRY(writeSome());
    while (!m_outgoing.empty()) {
        std::array<pollfd, 1> watched{{{fd(), POLLOUT}}};
        if (!waitForAny(watched, deadline))
            return fail("the other side stopped reading");
        TRY(writeSome());
    }
    return {};
}

Result<std::optional<std::string>> Channel::nextBody(Deadline deadline,
                                                     std::initializer_list<int> interruptions)
{
    std::vector<pollfd> watched{{fd()}};
    for (const int interruption : interruptions)
        watched.push_back({interruption, POLLIN});

    for (bool lastLook = false;;) {
        if (auto body = TRY(m_incoming.next()); body || lastLook)
            return body;
        // A peer that has gone may have left its last words, so it is the read that reports the loss.
        if (!writeSome())
            m_outgoing.clear();
        watched[0].events = m_outgoing.empty() ? POLLIN : POLLIN | POLLOUT;
        if (!waitForAny(watched, deadline))
            return std::nullopt;
        if ((watched[0].revents & ~POLLOUT) != 0)
            TRY(readSome());
        lastLook = deadline.passed() || std::any_of(watched.begin() + 1, watched.end(),
                                                    [](pollfd entry) { return entry.revents != 0; });
    }
}

Status Channel::readSome()
{
    const ssize_t count = read(fd(), m_readBuffer.data(), m_readBuffer.size());
    if (count > 0)
        m_incoming.add({m_readBuffer.data(), static_cast<size_t>(count)});
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        return fail("the connection closed");
    return {};
}

Status Channel::writeSome()
{
    while (!m_outgoing.empty()) {
        const ssize_t count = write(fd(), m_outgoing.data(), m_outgoing.size());
        if (count < 0)
            return errno == EAGAIN || errno == EINTR ? Status() : fail("the connection closed");
        m_outgoing.erase(0, count);
    }
    return {};
}

} // namespace mayfly::wire
