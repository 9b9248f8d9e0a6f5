#include "transport/Endpoint.h"

#include "base/Text.h"

#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <memory>

namespace mayfly {
namespace {

/// The first of the host's addresses for which `use` succeeds.
Result<Fd> openSocket(const Endpoint& endpoint, const std::function<Status(int, const addrinfo&)>& use)
{
    const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int code =
            getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &wanted, &found))
        return fail("cannot look up {}: {}", endpoint.host, gai_strerror(code));
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(found, freeaddrinfo);
    for (const addrinfo* address = found;; address = address->ai_next) {
        auto socket = [&]() -> Result<Fd> {
            Fd made = TRY(ownFd(::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0),
                                "make a socket"));
            constexpr int on = 1;
            setsockopt(made.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            setsockopt(made.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
            TRY(use(made.get(), *address));
            return made;
        }();
        if (socket || !address->ai_next)
            return socket;
    }
}

Result<Endpoint> endpointFrom(decltype(getsockname) ask, int socket)
{
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    TRY(checked(ask(socket, address, &size), "read a socket's address"));
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
    return Endpoint{host.data(), parseInteger(port.data()).value_or(0)};
}

} // namespace

Result<Endpoint> Endpoint::parse(std::string_view text)
{
    const size_t colon = text.rfind(':');
    std::string_view host = text.substr(0, colon);
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    if (bracketed)
        host = host.substr(1, host.size() - 2);
    const auto isOfHost = [&](unsigned char each) {
        return std::isalnum(each) != 0 || contains(std::string_view(bracketed ? ".:" : ".-_"), each);
    };
    const int64_t port =
        colon == std::string_view::npos ? -1 : parseInteger(text.substr(colon + 1)).value_or(-1);
    if (host.empty() || !std::ranges::all_of(host, isOfHost) || port < 0 || port > UINT16_MAX)
        return refuse("\"{}\" is not HOST:PORT", text.substr(0, 300))
            .withCure("Write it like 127.0.0.1:8443 or [::1]:8443.");
    return Endpoint{std::string(host), port};
}

std::string Endpoint::text() const
{
    return contains(host, ':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

Result<Endpoint> Endpoint::ofSocket(int socket)
{
    return endpointFrom(getsockname, socket);
}

Result<Endpoint> Endpoint::ofPeer(int socket)
{
    return endpointFrom(getpeername, socket);
}

Result<Fd> Endpoint::listen() const
{
    return openSocket(*this, [&](int socket, const addrinfo& address) -> Status {
        if (bind(socket, address.ai_addr, address.ai_addrlen) < 0 || ::listen(socket, SOMAXCONN) < 0)
            return failErrno("cannot listen on {}", text());
        return {};
    });
}

Result<Fd> Endpoint::connect(Deadline deadline) const
{
    return openSocket(*this, [&](int socket, const addrinfo& address) -> Status {
        int cause = ::connect(socket, address.ai_addr, address.ai_addrlen) < 0 ? errno : 0;
        std::array<pollfd, 1> watched{{{socket, POLLOUT}}};
        socklen_t size = sizeof cause;
        if (cause == EINPROGRESS &&
            (!waitForAny(watched, deadline) || getsockopt(socket, SOL_SOCKET, SO_ERROR, &cause, &size) < 0))
            cause = ETIMEDOUT;
        errno = cause;
        return cause == 0 ? Status() : failErrno("cannot connect to {}", text());
    });
}

} // namespace mayfly
