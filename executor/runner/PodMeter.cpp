#include "runner/PodMeter.h"

#include "base/ProcFs.h"
#include "guest/Workspace.h"

#include <unistd.h>

#include <csignal>

namespace mayfly::runner {
namespace {

using guest::Gauges;

Result<Gauges> tallyProcesses()
{
    Gauges tally;
    for (const pid_t pid : TRY(procfs::processes())) {
        const auto stat = procfs::stat(pid);
        if (!stat)
            continue;
        tally.cpuMs += stat->childrenCpuTime.count();
        if (pid == getpid())
            continue;
        tally.cpuMs += stat->cpuTime.count();
        tally.processes += std::max<int64_t>(stat->threads, 1);
        tally.memoryBytes += stat->residentBytes;
    }
    return tally;
}

/// Under cgroup v2 the kernel kills the runner too, and the engine learns of it from the cluster.
bool hasRunOutOfMemory()
{
    return procfs::number(readFile("/sys/fs/cgroup/memory/memory.oom_control").value_or(""), "oom_kill") > 0;
}

/// gVisor lets the tool stop its PID 1, and so pass a limit between two samples. It cannot hide the waking.
bool wasWoken()
{
    sigset_t pending;
    return sigpending(&pending) != 0 || sigismember(&pending, SIGCONT) != 0;
}

} // namespace

Result<PodMeter> PodMeter::begin(const guest::Confinement& limits)
{
    const guest::FreeSpace space = TRY(guest::freeSpace());
    if (space.inodes == 0)
        return fail("the Pod's volume does not count its files, so limits.inodes cannot be enforced");
    PodMeter meter;
    meter.m_limits = limits;
    meter.m_freeBytesAtStart = space.bytes;
    meter.m_freeInodesAtStart = space.inodes;
    return meter;
}

Result<Gauges> PodMeter::sample()
{
    if (wasWoken())
        return fail("the tool interfered with its runner, so its limits were not watched");
    Gauges now = TRY(tallyProcesses());
    const guest::FreeSpace space = TRY(guest::freeSpace());
    now.diskBytes = m_freeBytesAtStart - space.bytes;
    for (const auto gauge : {&Gauges::memoryBytes, &Gauges::diskBytes, &Gauges::processes, &Gauges::cpuMs})
        m_peaks.*gauge = std::max(m_peaks.*gauge, now.*gauge);

    if (hasRunOutOfMemory()) // cgroup v1 kills only one process
        TRY(killAll());
    if (space.bytes == 0)
        m_reached.insert(guest::Quota::Disk);
    for (const auto& [quota, passed] :
         {std::pair{guest::Quota::Processes, now.processes > m_limits.processes},
          {guest::Quota::Inodes, m_freeInodesAtStart - space.inodes > m_limits.inodes}}) {
        if (passed) {
            m_reached.insert(quota);
            TRY(killAll());
        }
    }
    return now;
}

Status PodMeter::killAll()
{
    // From PID 1, this reaches all of the container's other processes and nothing else.
    return kill(-1, SIGKILL) == 0 || errno == ESRCH ? Status() : failErrno("cannot kill the tool");
}

Result<guest::Exited> PodMeter::finish(int exitCode)
{
    TRY(sample());
    return guest::Exited{exitCode, hasRunOutOfMemory(), {m_reached.begin(), m_reached.end()}, m_peaks};
}

} // namespace mayfly::runner
