#pragma once

#include "wire/Channel.h"

/// What a jailed program finds around it.
namespace mayfly::inside {

inline constexpr int leaseFd = 3;
inline constexpr int controlFd = 4;
inline constexpr int streamFd = 5;

/// The only writable folder. It is memory, of a fixed size.
inline constexpr std::string_view workFolder = "/tmp";

inline std::string attachment(std::string_view name)
{
    return "/attached/" + std::string(name);
}

/// The main() of a jailed program. PID 1 becomes the keeper and `work` runs in its child. The keeper exits,
/// and so the kernel ends the whole jail, once the lease lapses, `work` ends, or a process that it looks
/// after is frozen. From outside the jail, SIGTSTP to the keeper puts all the others to sleep, until SIGCONT.
int runUnderKeeper(const std::function<Status(wire::Channel& control)>& work);

} // namespace mayfly::inside
