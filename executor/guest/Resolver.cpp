#include "guest/Resolver.h"

#include "base/Files.h"
#include "guest/RedirectAbi.h"

#include <arpa/inet.h>
#include <resolv.h>

#include <cstring>

namespace mayfly::guest {
namespace {

/// 198.18.0.1, in a range that is set aside for benchmarks and that no real server has.
constexpr uint32_t firstStandIn = 0xc6120001;
constexpr size_t mostNames = 4096;

void appendShorts(std::string& packet, std::initializer_list<uint32_t> numbers)
{
    for (const uint32_t number : numbers)
        packet += {static_cast<char>(number >> 8), static_cast<char>(number)};
}

} // namespace

Result<Resolver> Resolver::listen()
{
    Resolver resolver;
    resolver.m_socket =
        TRY(ownFd(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(NS_DEFAULTPORT), .sin_addr = {htonl(ResolverAddress)}};
    TRY(checked(bind(resolver.fd(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
                "listen for name look-ups"));
    TRY(writeFile("/etc/resolv.conf", "nameserver 127.0.0.53\n"));
    return resolver;
}

std::vector<Resolver::Question> Resolver::answerQuestions()
{
    constexpr int mostAtOnce = 64;
    std::vector<Question> questions;
    for (int taken = 0; taken < mostAtOnce; ++taken) {
        std::string packet(NS_PACKETSZ, '\0');
        sockaddr_in client{};
        auto* from = reinterpret_cast<sockaddr*>(&client);
        socklen_t length = sizeof client;
        const ssize_t size = recvfrom(fd(), packet.data(), packet.size(), 0, from, &length);
        if (size < 0)
            break;
        packet.resize(size);
        if (std::optional<std::string> name = answer(packet)) {
            sendto(fd(), packet.data(), packet.size(), 0, from, length);
            questions.push_back({std::move(*name), ntohs(client.sin_port)});
        }
    }
    return questions;
}

std::optional<std::string> Resolver::answer(std::string& packet)
{
    if (packet.size() <= NS_HFIXEDSZ)
        return std::nullopt;
    const auto* start = reinterpret_cast<const unsigned char*>(packet.data());
    std::array<char, NS_MAXDNAME> name{};
    const int nameSize =
        dn_expand(start, start + packet.size(), start + NS_HFIXEDSZ, name.data(), name.size());
    if (nameSize < 0 || std::ssize(packet) < NS_HFIXEDSZ + nameSize + NS_QFIXEDSZ)
        return std::nullopt;
    packet.resize(NS_HFIXEDSZ + nameSize + NS_QFIXEDSZ);

    std::string askingForAddress;
    appendShorts(askingForAddress, {ns_t_a, ns_c_in});
    const std::optional<uint32_t> standIn = standInFor(lowerCase(name.data()));
    const bool hasAnswer = standIn && packet.ends_with(askingForAddress);
    constexpr uint32_t recursiveAnswer = 0x8180;
    std::string header = packet.substr(0, NS_INT16SZ);
    appendShorts(header, {recursiveAnswer | (standIn ? ns_r_noerror : ns_r_refused), 1, hasAnswer, 0, 0});
    packet.replace(0, NS_HFIXEDSZ, header);
    if (hasAnswer) {
        constexpr uint32_t sameName = NS_CMPRSFLGS << 8 | NS_HFIXEDSZ;
        constexpr uint32_t secondsToLive = 300;
        appendShorts(packet,
                     {sameName, ns_t_a, ns_c_in, 0, secondsToLive, NS_INADDRSZ, *standIn >> 16, *standIn});
    }
    return name.data();
}

std::optional<uint32_t> Resolver::standInFor(const std::string& name)
{
    if (const auto known = m_standIns.find(name); known != m_standIns.end())
        return known->second;
    if (m_names.size() == mostNames)
        return std::nullopt;
    m_names.push_back(name);
    return m_standIns[name] = firstStandIn + static_cast<uint32_t>(m_names.size() - 1);
}

std::optional<in6_addr> Resolver::addressOf(const std::string& host)
{
    in6_addr address{};
    if (inet_pton(AF_INET6, host.c_str(), &address) == 1)
        return address;
    address.s6_addr16[5] = 0xffff;
    if (inet_pton(AF_INET, host.c_str(), &address.s6_addr32[3]) == 1)
        return address;
    const std::optional<uint32_t> standIn = standInFor(host);
    address.s6_addr32[3] = htonl(standIn.value_or(0));
    return standIn ? std::optional(address) : std::nullopt;
}

std::string Resolver::hostAt(const in6_addr& address) const
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (!IN6_IS_ADDR_V4MAPPED(&address))
        return inet_ntop(AF_INET6, &address, text.data(), text.size());
    const uint32_t position = ntohl(address.s6_addr32[3]) - firstStandIn;
    return position < m_names.size() ? m_names[position]
                                     : inet_ntop(AF_INET, &address.s6_addr32[3], text.data(), text.size());
}

} // namespace mayfly::guest
