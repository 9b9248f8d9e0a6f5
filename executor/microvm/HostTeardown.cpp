#include "microvm/HostTeardown.h"

#include "base/ProcFs.h"
#include "base/Process.h"
#include "jail/Cgroup.h"
#include "jail/JailMarker.h"

#include <csignal>

namespace mayfly {
namespace {

/// The check comes after the handle is open, so the process that is killed is the one that was checked.
void killIf(pid_t pid, const std::function<bool()>& isOurs)
{
    if (const auto process = ProcessHandle::open(pid); process && isOurs()) {
        process->signal(SIGKILL);
        std::ignore = process->waitUntilEnded(1s);
    }
}

void killByIdentity(const std::string& text)
{
    if (const auto identity = ProcessIdentity::parse(text))
        killIf(identity->pid, [&] {
            const auto stat = procfs::stat(identity->pid);
            return stat && stat->startTime == identity->startTime;
        });
}

void killByMarker(const std::string& jailId)
{
    for (const pid_t pid : procfs::processes().value_or(std::vector<pid_t>()))
        killIf(pid, [&] { return bearsJailMarker(procfs::commandLine(pid), jailId); });
}

} // namespace

void destroyOnHost(const std::vector<Resource>& resources)
{
    const bool processesAreKnown = std::ranges::count(resources, ResourceKind::Process, &Resource::kind) > 0;
    for (const Resource& resource : resources) {
        if (resource.kind == ResourceKind::Process)
            killByIdentity(resource.identity);
        else if (resource.kind == ResourceKind::Jail && !processesAreKnown)
            killByMarker(resource.identity);
    }
    for (const Resource& resource : resources) {
        if (resource.kind == ResourceKind::Cgroup)
            cgroup::remove(resource.identity);
    }
}

} // namespace mayfly
