#include "jail/Inside.h"

#include "base/Text.h"
#include "jail/Lease.h"

#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace mayfly::inside {
namespace {

/// True once `worker` has ended. Orphans, such as QEMU, are PID 1's to reap.
Result<bool> reapChildren(pid_t worker)
{
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG | WUNTRACED)) > 0;) {
        if (WIFSTOPPED(status))
            return fail("a process in the jail was frozen");
        if (child == worker && WIFSIGNALED(status))
            return fail("the jail's program was killed by signal {}", WTERMSIG(status));
        if (child == worker)
            return true;
    }
    return false;
}

Status keep(pid_t worker, int childSignals)
{
    Deadline expiry = Lease::term;
    while (!TRY(reapChildren(worker))) {
        std::array<pollfd, 2> watched{{{leaseFd, POLLIN}, {childSignals, POLLIN}}};
        if (!waitForAny(watched, expiry))
            return fail("the engine stopped renewing the jail's lease");
        if (watched[0].revents != 0) {
            const std::string renewal = TRY(readSome(leaseFd, 1));
            if (renewal.empty())
                return {};
            TRY(writeAll(leaseFd, renewal));
            expiry = Lease::term;
        }
        if (watched[1].revents != 0)
            TRY(readSome(childSignals, sizeof(signalfd_siginfo)));
    }
    return {};
}

Status splitIntoKeeperAndWorker(const std::function<Status(wire::Channel&)>& work)
{
    if (getpid() != 1)
        return fail("this program is started by Mayfly, inside a jail");
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    const Fd childSignals = TRY(ownFd(signalfd(-1, &children, SFD_CLOEXEC), "watch for children"));

    const pid_t worker = fork();
    TRY(checked(worker, "start the jail's program"));
    if (worker > 0) {
        sigprocmask(SIG_BLOCK, &children, nullptr);
        return keep(worker, childSignals.get());
    }
    close_range(leaseFd, ~0U, CLOSE_RANGE_CLOEXEC);
    wire::Channel control(Fd(controlFd), 256 * mib);
    return work(control);
}

} // namespace

int runUnderKeeper(const std::function<Status(wire::Channel& control)>& work)
{
    const Status status = splitIntoKeeperAndWorker(work);
    if (!status)
        std::ignore = writeAll(STDERR_FILENO, status.error().message + "\n");
    return status ? 0 : 1;
}

} // namespace mayfly::inside
