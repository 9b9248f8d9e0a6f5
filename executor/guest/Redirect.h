#pragma once

#include "guest/Bpf.h"
#include "guest/RedirectAbi.h"

#include <netinet/in.h>

namespace mayfly::guest {

/// Init's side of Redirect.bpf.c: what the tool dials, and the door at which turned connections arrive.
class Redirect {
public:
    struct Arrival {
        uint32_t ticket = 0;
        Fd socket;
    };

    static Result<Redirect> install();

    void turnAll() { m_state->turnAll = 1; }
    Status turn(const in6_addr& address, int64_t port);
    void turnNoMore() { m_state->turnNone = 1; }

    /// Some of those that wait, in order.
    std::vector<Dial> takeDials();
    /// Its dial was reported before it arrived.
    std::optional<Arrival> takeArrival();

    /// Who last asked the resolver from this port, or 0.
    [[nodiscard]] pid_t askerAt(uint32_t port) const;
    [[nodiscard]] int64_t lostDials() const { return m_state->lost; }
    [[nodiscard]] int dialsFd() const { return m_ring.fd(); }
    [[nodiscard]] int doorFd() const { return m_door.get(); }

private:
    BpfObject m_programs;
    BpfRing m_ring;
    RedirectState* m_state = nullptr;
    int m_askers = -1;
    std::shared_ptr<std::vector<Dial>> m_dials = std::make_shared<std::vector<Dial>>();
    Fd m_door;
};

} // namespace mayfly::guest
