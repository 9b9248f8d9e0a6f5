#include "guest/Stage.h"

#include "base/ProcFs.h"
#include "guest/Identity.h"
#include "guest/Mounts.h"
#include "guest/Workspace.h"

#include <sys/resource.h>
#include <unistd.h>

namespace mayfly::guest {
namespace {

/// A cgroup never forgets its peaks, so the rehearsal stays out of the tool's.
const Path rehearsalCgroup = "/sys/fs/cgroup/rehearsal";

const Path& cgroupFor(const Prepare& order)
{
    return order.isRehearsal ? rehearsalCgroup : toolCgroup;
}

Status enclose(const Prepare& order)
{
    TRY(writeFile(cgroupFor(order) / "cgroup.procs", "0"));
    // The cgroup counts processes. The kernel's own default shrinks with the VM, and could be lower.
    const rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
    return checked(setrlimit(RLIMIT_NPROC, &unlimited), "set a resource limit");
}

} // namespace

Result<Ready> Stage::set(const Prepare& order)
{
    TRY(takeClockAndEntropy(order));
    if (m_payloadDrive.empty())
        TRY(furnish(order));
    Ready ready{.whyUntraced = m_tracer.whyUntraced(), .startedAhead = m_tool.has_value()};
    // Open across the mount, so that the kernel keeps what it has just read.
    const Fd drive = TRY(openFile(m_payloadDrive));
    ready.driveSha256 = TRY(hashPayload(drive.get(), order.driveBytes));
    if (ready.driveSha256 != order.driveSha256)
        return ready;
    TRY(mountPayload(m_payloadDrive));
    TRY(m_meter.begin(ready.confinement));
    TRY(m_network.arrange(order.network));
    if (!m_tool)
        TRY(makeTool(order));
    else if (order.command != m_foreseen.command || order.environment != m_foreseen.environment ||
             order.terminal)
        return fail("its interpreter was started for another command");
    TRY(m_tool->describe(ready));
    if (trimmed(TRY(readFile(cgroupFor(order) / "cgroup.procs"))) != std::to_string(m_tool->pid()))
        return fail("the tool is not in its cgroup");
    ready.kernel = trimmed(TRY(readFile("/proc/sys/kernel/osrelease")));
    ready.bootId = TRY(procfs::bootId());
    ready.networkInterfaces = TRY(procfs::networkInterfaces("/proc/net/dev"));
    return ready;
}

Status Stage::furnish(const Prepare& order)
{
    m_payloadDrive = TRY(driveWithSerial(payloadSerial));
    TRY(takeNames(order));
    TRY(mountWorkspace(order.confinement, order.decoys, order.hasLayer));
    TRY(Meter::limit(order.confinement));
    return m_tracer.begin(order);
}

Status Stage::makeTool(const Prepare& order)
{
    if (order.isRehearsal)
        TRY(makeFolders(rehearsalCgroup, 0755));
    m_tool = TRY(ToolProcess::prepare(order, m_filter, [&] { return enclose(order); }));
    m_tracer.follow(m_tool->pid(), order.isRehearsal);
    return {};
}

Status Stage::standBy(Prepare rehearsal, const StandBy& order)
{
    m_tool.reset();
    TRY(checked(rmdir(rehearsalCgroup.c_str()), "remove the rehearsal's cgroup"));
    TRY(unmountPayload());
    m_foreseen = order;
    if (order.command.empty())
        return {};
    Prepare foreseen = std::move(rehearsal);
    foreseen.isRehearsal = false;
    foreseen.command = order.command;
    foreseen.environment = order.environment;
    TRY(makeTool(foreseen));
    TRY(m_tool->startAhead());
    m_tracer.relay();
    return {};
}

} // namespace mayfly::guest
