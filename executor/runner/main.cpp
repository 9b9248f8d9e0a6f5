#include "base/Files.h"
#include "base/Json.h"
#include "runner/Assignment.h"
#include "runner/Uplink.h"
#include "wire/GuestProtocol.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

using namespace mayfly;

namespace {

/// The tool has the runner's uid. It can send a PID 1 only the signals that it handles, and a sender outside
/// the container, such as the kubelet, has no pid in it.
void endIfAskedFromOutside(int number, siginfo_t* sender, void*)
{
    if (sender->si_pid == 0)
        _exit(128 + number);
}

Status prepareProcess()
{
    // This keeps the tool out of its memory and its descriptors.
    TRY(checked(prctl(PR_SET_DUMPABLE, 0), "protect the runner"));
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    struct sigaction ending {};
    ending.sa_sigaction = endIfAskedFromOutside;
    ending.sa_flags = SA_SIGINFO | SA_RESTART;
    sigaction(SIGTERM, &ending, nullptr);
    // Before there is a second thread, which would swallow them. The meter looks for SIGCONT.
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGCONT);
    return checked(sigprocmask(SIG_BLOCK, &watched, nullptr), "watch for signals");
}

Status run(const runner::Assignment& assignment)
{
    TRY(prepareProcess());
    const auto settings = TRY(json::decode<runner::Settings>(TRY(readFile(runner::settingsFile))));
    wire::Channel engine = TRY(runner::openUplink(settings, assignment.runId));
    return runner::carryOut(assignment, settings, engine);
}

} // namespace

int main(int count, char** arguments)
{
    const Status done = count == 3 && getpid() == 1 ? run({arguments[1], arguments[2]})
                                                    : fail("this is the first process of Mayfly's Pods");
    if (!done)
        std::ignore = writeAll(STDERR_FILENO, printable(done.error().message) + "\n");
    // The uplink's threads are still at work, so nothing may be torn down.
    _exit(done ? 0 : 1);
}
