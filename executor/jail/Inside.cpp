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
Result<bool> reapChildren(pid_t worker, bool asleep)
{
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, asleep ? WNOHANG : WNOHANG | WUNTRACED)) > 0;) {
        if (WIFSTOPPED(status))
            return fail("a process in the jail was frozen");
        if (child == worker && WIFSIGNALED(status))
            return fail("the jail's program was killed by signal {}", WTERMSIG(status));
        if (child == worker)
            return true;
    }
    return false;
}

/// Gives whether the jail is asleep now.
bool takeSignal(int signals, bool asleep)
{
    signalfd_siginfo signal{};
    const bool isFromOutside =
        read(signals, &signal, sizeof signal) > 0 && signal.ssi_code == SI_USER && signal.ssi_pid == 0;
    if (signal.ssi_signo == SIGCHLD || !isFromOutside)
        return asleep;
    kill(-1, signal.ssi_signo == SIGTSTP ? SIGSTOP : SIGCONT);
    return signal.ssi_signo == SIGTSTP;
}

Status keep(pid_t worker, int signals)
{
    Deadline expiry = Lease::term;
    for (bool asleep = false; !TRY(reapChildren(worker, asleep));) {
        std::array<pollfd, 2> watched{{{leaseFd, POLLIN}, {signals, POLLIN}}};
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
            asleep = takeSignal(signals, asleep);
    }
    return {};
}

Status splitIntoKeeperAndWorker(const std::function<Status(wire::Channel&)>& work)
{
    if (getpid() != 1)
        return fail("this program is started by Mayfly, inside a jail");
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    sigset_t heeded;
    sigemptyset(&heeded);
    for (const int number : {SIGCHLD, SIGTSTP, SIGCONT})
        sigaddset(&heeded, number);
    // Not blocking, since either of the last two takes the other out of the queue.
    const Fd signals = TRY(ownFd(signalfd(-1, &heeded, SFD_CLOEXEC | SFD_NONBLOCK), "watch for signals"));

    const pid_t worker = fork();
    TRY(checked(worker, "start the jail's program"));
    if (worker > 0) {
        sigprocmask(SIG_BLOCK, &heeded, nullptr);
        return keep(worker, signals.get());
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
