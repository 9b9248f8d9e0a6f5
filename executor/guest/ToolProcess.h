#pragma once

#include "base/Files.h"
#include "guest/Pty.h"
#include "guest/SyscallFilter.h"
#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// The tool's first process. It is fully confined and then waits, so that it can be inspected before it
/// executes.
class ToolProcess {
public:
    /// The part of confinement that differs between a VM and a Pod. It is called in the tool's process.
    using Enclosure = std::function<Status()>;

    static Result<ToolProcess> prepare(const Prepare& order, const SyscallFilter& filter,
                                       const Enclosure& enclose);

    Status describe(Ready& ready) const;
    /// Executes it as far as it can go without its payload.
    Status startAhead();
    Status execute() const;
    [[nodiscard]] pid_t pid() const { return m_pid; }

    /// Our ends of its standard streams. None of them blocks. On a terminal, stderr is one with stdout.
    Fd input;
    std::array<Fd, 2> outputs;
    std::optional<Pty> terminal;

private:
    /// Gives the tool's ends.
    Result<std::array<Fd, 3>> makeStreams(const Prepare& order);

    pid_t m_pid = 0;
    Fd m_gate;
    bool m_isHeld = false;
};

} // namespace mayfly::guest
