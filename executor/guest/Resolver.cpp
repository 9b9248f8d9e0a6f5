#include "guest/Resolver.h"

#include "base/Files.h"

#include <arpa/inet.h>
#include <arpa/nameser.h>

namespace mayfly::guest {

Result<Resolver> Resolver::listen()
{
    constexpr const char* loopbackAddress = "127.0.0.53";
    Resolver resolver;
    resolver.m_socket =
        TRY(ownFd(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(NS_DEFAULTPORT), .sin_addr = {inet_addr(loopbackAddress)}};
    TRY(checked(bind(resolver.fd(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
                "listen for name look-ups"));
    TRY(writeFile("/etc/resolv.conf", fmt::format("nameserver {}\noptions attempts:1\n", loopbackAddress)));
    return resolver;
}

void Resolver::refuseWaitingQueries()
{
    constexpr int mostAtOnce = 16;
    for (int answered = 0; answered < mostAtOnce; ++answered, ++m_queries) {
        struct {
            HEADER header;
            std::array<char, NS_PACKETSZ> question;
        } packet{};
        sockaddr client{};
        socklen_t length = sizeof client;
        const ssize_t size = recvfrom(fd(), &packet, sizeof packet, 0, &client, &length);
        if (size < 0)
            return;
        packet.header.qr = 1;
        packet.header.rcode = ns_r_refused;
        sendto(fd(), &packet, size, 0, &client, length);
    }
}

} // namespace mayfly::guest
