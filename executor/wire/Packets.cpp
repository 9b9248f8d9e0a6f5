#include "wire/Packets.h"

#include <sys/socket.h>

#include <cstring>

namespace mayfly::packets {

Result<SocketPair> makePair()
{
    std::array<int, 2> ends{};
    TRY(checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair"));
    return SocketPair{Fd(ends[0]), Fd(ends[1])};
}

Status send(int socket, std::string_view bytes, const std::vector<int>& descriptors, Deadline deadline)
{
    iovec content{const_cast<char*>(bytes.data()), bytes.size()};
    msghdr message{.msg_iov = &content, .msg_iovlen = 1};
    const size_t size = descriptors.size() * sizeof(int);
    std::vector<char> control(CMSG_SPACE(size));
    if (size > 0) {
        message.msg_control = control.data();
        message.msg_controllen = control.size();
        const cmsghdr rights{CMSG_LEN(size), SOL_SOCKET, SCM_RIGHTS};
        std::memcpy(control.data(), &rights, sizeof rights);
        std::memcpy(&control[CMSG_LEN(0)], descriptors.data(), size);
    }
    while (sendmsg(socket, &message, MSG_DONTWAIT | MSG_NOSIGNAL) < 0) {
        if (errno != EAGAIN)
            return failErrno("cannot send");
        std::array<pollfd, 1> watched{{{socket, POLLOUT}}};
        if (!waitForAny(watched, deadline))
            return fail("the other side stopped reading");
    }
    return {};
}

Result<Packet> receive(int socket, size_t mostDescriptors, size_t mostBytes)
{
    Packet packet{std::string(mostBytes, '\0')};
    iovec content{packet.bytes.data(), packet.bytes.size()};
    std::vector<char> control(CMSG_LEN(mostDescriptors * sizeof(int)));
    msghdr message{.msg_iov = &content,
                   .msg_iovlen = 1,
                   .msg_control = control.data(),
                   .msg_controllen = control.size()};
    const ssize_t size = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
    if (size < 0)
        return failErrno("cannot receive");
    const cmsghdr* rights = CMSG_FIRSTHDR(&message);
    for (size_t at = CMSG_LEN(0); rights && at < rights->cmsg_len; at += sizeof(int)) {
        int descriptor = -1;
        std::memcpy(&descriptor, &control[at], sizeof descriptor);
        packet.descriptors.emplace_back(descriptor);
    }
    if (size == 0)
        return fail("the connection closed");
    if ((message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) != 0)
        return refuse("a packet held more than it may");
    packet.bytes.resize(size);
    return packet;
}

} // namespace mayfly::packets
