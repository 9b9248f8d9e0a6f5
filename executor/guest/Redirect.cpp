#include "guest/Redirect.h"

#include "guest/Meter.h"

#include <bpf/bpf.h>
#include <netinet/tcp.h>

#include <cstring>

namespace mayfly::guest {

std::string_view bpfObjectRedirect();

namespace {

Result<Fd> openDoor()
{
    Fd door = TRY(ownFd(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    const int on = 1;
    TRY(checked(setsockopt(door.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "set up a socket"));
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(DoorPort)};
    TRY(checked(bind(door.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
                "bind the port for connections"));
    TRY(checked(listen(door.get(), SOMAXCONN), "listen for connections"));
    return door;
}

} // namespace

Result<Redirect> Redirect::install()
{
    Redirect redirect;
    redirect.m_door = TRY(openDoor());
    BpfObject& programs = redirect.m_programs = TRY(BpfObject::load(bpfObjectRedirect()));
    TRY(programs.attachToCgroup(toolCgroup));
    redirect.m_state = TRY(programs.share<RedirectState>(".bss"));
    redirect.m_askers = TRY(programs.map("askers"));
    const auto keep = [dials = redirect.m_dials](std::string_view record) {
        constexpr size_t mostAtOnce = 256;
        std::memcpy(&dials->emplace_back(), record.data(), sizeof(Dial));
        return dials->size() < mostAtOnce;
    };
    redirect.m_ring = TRY(BpfRing::open(TRY(programs.map("dials")), keep));
    return redirect;
}

Status Redirect::turn(const in6_addr& address, int64_t port)
{
    Endpoint key{.port = htons(static_cast<uint16_t>(port))};
    std::memcpy(&key.address, &address, sizeof address);
    const uint8_t present = 1;
    return checked(bpf_map_update_elem(TRY(m_programs.map("listed")), &key, &present, BPF_ANY),
                   "list a destination");
}

std::vector<Dial> Redirect::takeDials()
{
    m_ring.drain();
    return std::exchange(*m_dials, {});
}

std::optional<Redirect::Arrival> Redirect::takeArrival()
{
    Fd socket(accept4(m_door.get(), nullptr, nullptr, SOCK_CLOEXEC));
    sockaddr_in address{};
    socklen_t length = sizeof address;
    if (!socket || getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &length) < 0)
        return std::nullopt;
    return Arrival{ntohl(address.sin_addr.s_addr) - DoorNetwork, std::move(socket)};
}

pid_t Redirect::askerAt(uint32_t port) const
{
    pid_t pid = 0;
    bpf_map_lookup_elem(m_askers, &port, &pid);
    return pid;
}

} // namespace mayfly::guest
