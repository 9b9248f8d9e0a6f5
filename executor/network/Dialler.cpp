#include "network/Dialler.h"

#include "policy/NetworkRules.h"

#include <netdb.h>
#include <netinet/tcp.h>

#include <cstring>
#include <thread>

namespace mayfly {
namespace {

constexpr Seconds timeToResolve{15};
constexpr Seconds timeToConnect{10};
/// While another address remains, as when the host's IPv6 leads nowhere.
constexpr Seconds timeToConnectToOneOfMany{3};

using AddressList = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

Result<AddressList> addressListOf(const std::string& host, int64_t port, int flags)
{
    const addrinfo hints{.ai_flags = flags | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* first = nullptr;
    if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &first); error != 0)
        return fail("cannot resolve {}: {}", host, gai_strerror(error));
    return AddressList(first, freeaddrinfo);
}

Result<std::vector<std::string>> resolve(const std::string& host)
{
    constexpr size_t mostAddresses = 16;
    const AddressList list = TRY(addressListOf(host, 0, 0));
    std::vector<std::string> addresses;
    for (const addrinfo* each = list.get(); each && addresses.size() < mostAddresses; each = each->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
        addresses.emplace_back(text.data());
    }
    return addresses;
}

Result<Fd> beginConnecting(const std::string& address, int64_t port)
{
    const AddressList to = TRY(addressListOf(address, port, AI_NUMERICHOST));
    Fd server =
        TRY(ownFd(socket(to->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    const int on = 1;
    TRY(checked(setsockopt(server.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "set up a socket"));
    if (connect(server.get(), to->ai_addr, to->ai_addrlen) < 0 && errno != EINPROGRESS)
        return failErrno("cannot connect to {}", address);
    return server;
}

/// 0, the error, or EINPROGRESS.
int progressOf(int socket, Deadline deadline)
{
    std::array<pollfd, 1> watched{{{socket, POLLOUT}}};
    if (!waitForAny(watched, 0ms))
        return deadline.passed() ? ETIMEDOUT : EINPROGRESS;
    int error = 0;
    socklen_t size = sizeof error;
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size) < 0 ? errno : error;
}

template <class Future>
bool isReady(const Future& future)
{
    return future.wait_for(0s) == std::future_status::ready;
}

} // namespace

Result<Dialler> Dialler::create(const NetworkPolicy& policy)
{
    Dialler dialler(policy, TRY(Poller::create()));
    TRY(dialler.m_poller.watch(dialler.m_lookedUp->fd(), EPOLLIN | EPOLLET));
    return dialler;
}

void Dialler::dial(int64_t contact, const NetworkException& exception)
{
    m_calls.emplace(contact, Call{exception, addressesOf(exception.host), timeToResolve});
    m_lookedUp->raise();
}

Dialler::Addresses Dialler::addressesOf(const std::string& host)
{
    Addresses& known = m_names[host];
    if (!known.valid() || (isReady(known) && !known.get())) {
        std::packaged_task lookUp([host] { return resolve(host); });
        known = lookUp.get_future();
        std::thread([lookUp = std::move(lookUp), done = m_lookedUp]() mutable {
            lookUp();
            done->raise();
        }).detach();
    }
    return known;
}

std::vector<Dialler::Outcome> Dialler::takeOutcomes()
{
    std::ignore = m_poller.news();
    std::vector<Outcome> outcomes;
    for (auto& [contact, call] : m_calls) {
        if (const Result<bool> connected = advance(call); !connected)
            outcomes.push_back({contact, Failure(connected.error()), call.address});
        else if (*connected)
            outcomes.push_back({contact, std::move(call.socket), call.address});
    }
    for (const Outcome& outcome : outcomes)
        m_calls.erase(outcome.contact);
    return outcomes;
}

/// True once it is connected.
Result<bool> Dialler::advance(Call& call) const
{
    if (!isReady(call.addresses)) {
        if (call.deadline.passed())
            return fail("cannot resolve {}: no answer came in time", call.exception.host);
        return false;
    }
    if (!call.addresses.get())
        return Failure(call.addresses.get().error());
    if (call.socket) {
        const int progress = progressOf(call.socket.get(), call.deadline);
        if (progress == 0 || progress == EINPROGRESS)
            return progress == 0;
        call.failure = {fmt::format("cannot connect to {}: {}", *call.address, std::strerror(progress))};
    }
    TRY(dialNext(call));
    return false;
}

Status Dialler::dialNext(Call& call) const
{
    const std::vector<std::string>& addresses = *call.addresses.get();
    while (call.tried < addresses.size()) {
        const std::string& address = addresses[call.tried++];
        if (const Status allowed = mayDial(m_policy, call.exception, address); !allowed) {
            if (!call.address)
                call.failure = allowed.error();
            continue;
        }
        call.address = address;
        auto socket = beginConnecting(address, call.exception.port);
        if (!socket) {
            call.failure = socket.error();
            continue;
        }
        call.socket = std::move(*socket);
        call.deadline = call.tried < addresses.size() ? timeToConnectToOneOfMany : timeToConnect;
        // The watch outlasts our descriptor once the gateway holds the socket, so it is to fire only once.
        return m_poller.watch(call.socket.get(), EPOLLOUT | EPOLLONESHOT);
    }
    return Failure(call.failure);
}

} // namespace mayfly
