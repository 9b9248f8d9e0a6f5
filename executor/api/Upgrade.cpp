#include "api/Upgrade.h"

#include "base/ProcFs.h"
#include "base/Programs.h"

#include <unistd.h>

#include <atomic>

namespace mayfly::upgrade {
namespace {

std::atomic<void (*)(std::string_view)> teller = nullptr;
std::atomic<pid_t> lastToldOf = 0;

bool runsARemovedProgram(pid_t pid)
{
    return linkTarget(procfs::pathOf(pid, "exe")).ends_with(" (deleted)");
}

template <class... Kinds>
bool isOneOf(const api::Request& request)
{
    return (std::holds_alternative<Kinds>(request) || ...);
}

} // namespace

bool isDue(pid_t runningEngine, int64_t itsProtocol)
{
    const Path ours = helperPath("mayfly-engine");
    const Path theirs = procfs::pathOf(runningEngine, "exe");
    std::error_code unknown;
    if (!isPresent(ours) || equivalent(ours, theirs, unknown))
        return false;
    if (runsARemovedProgram(runningEngine))
        return true;
    // A program that has been replaced does not know which protocol the engine beside it speaks.
    if (runsARemovedProgram(getpid()))
        return false;
    if (itsProtocol != api::protocolVersion)
        return itsProtocol < api::protocolVersion;
    const auto theirDate = last_write_time(theirs, unknown);
    return !unknown && theirDate < last_write_time(ours, unknown);
}

bool waitsForNewEngine(const api::Request& request)
{
    return isOneOf<api::Submit, api::WarmUp, api::InstallPolicy, api::RepinPolicies, api::RecordImage,
                   api::RecordLayer>(request);
}

void waitPatiently(void (*tell)(std::string_view))
{
    teller = tell;
}

Status awaitDeparture(const ProcessHandle& engine, int cancelFd)
{
    const auto tell = teller.load();
    std::array<pollfd, 2> watched{{{engine.fd(), POLLIN}, {cancelFd, POLLIN}}};
    // An idle engine is gone before there is anything to say.
    if (!waitForAny(watched, tell ? 1s : 5s)) {
        if (!tell)
            return fail(
                       "the engine of an earlier Mayfly is finishing its runs, and a new one then takes over")
                .withCure("Try again when they have ended. `mayfly engine stop` cancels them.");
        if (lastToldOf.exchange(engine.pid()) != engine.pid())
            tell("Waiting for the engine of an earlier Mayfly to finish its runs. `mayfly engine stop` "
                 "cancels them.");
        waitForAny(watched, Deadline::never());
    }
    return watched[1].revents != 0 ? fail("it was cancelled") : Status();
}

} // namespace mayfly::upgrade
