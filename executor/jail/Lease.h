#pragma once

#include "base/Process.h"

#include <atomic>
#include <thread>

namespace mayfly {

/// Our half of a mutual lease. We renew it every second and the jail's keeper echoes each renewal. A keeper
/// that hears nothing for a term exits; one that says nothing for a term is killed.
class Lease {
public:
    static constexpr Seconds term{6};

    Lease(Fd socket, const ProcessHandle& keeper);
    ~Lease();

    [[nodiscard]] bool lapsed() const { return m_lapsed; }

private:
    void renewUntilReleased(const ProcessHandle& keeper);

    Fd m_socket;
    Event m_released;
    std::atomic<bool> m_lapsed = false;
    std::jthread m_renewer;
};

} // namespace mayfly
