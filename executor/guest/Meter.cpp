#include "guest/Meter.h"

#include "base/ProcFs.h"
#include "guest/Mounts.h"
#include "guest/Workspace.h"

#include <sys/syscall.h>

#include <set>

namespace mayfly::guest {
namespace {

const Path syscallExits = "/sys/kernel/tracing/events/raw_syscalls/sys_exit";

Result<int64_t> readNumber(std::string_view file, std::string_view key = "")
{
    const std::string text = TRY(readFile(toolCgroup / file));
    const auto number = key.empty() ? parseInteger(trimmed(text)) : procfs::number(text, key);
    if (!number)
        return fail("cannot understand {}", file);
    return *number;
}

bool makesAnInode(int64_t call)
{
    return contains(std::array{SYS_open, SYS_openat, SYS_openat2, SYS_creat, SYS_mkdir, SYS_mkdirat,
                               SYS_mknod, SYS_mknodat, SYS_symlink, SYS_symlinkat, SYS_bind},
                    call);
}

/// Other calls, such as pkey_alloc, say ENOSPC about things that are not disks.
bool takesBlocks(int64_t call)
{
    return contains(std::array{SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_pwritev2, SYS_sendfile,
                               SYS_splice, SYS_copy_file_range, SYS_fallocate, SYS_fsync, SYS_fdatasync,
                               SYS_msync, SYS_link, SYS_linkat, SYS_rename, SYS_renameat, SYS_renameat2},
                    call);
}

struct FailedCall {
    int64_t error;
    int64_t call;
};

/// Each row of the histogram reads `{ ret: 18446744073709551588, id: 1 } hitcount: 3`.
Result<std::vector<FailedCall>> failedCalls()
{
    std::vector<FailedCall> calls;
    for (const std::string& line : split(TRY(readFile(syscallExits / "hist")), "\n")) {
        if (const auto words = split(line, "{}:, "); line.starts_with('{') && words.size() == 6)
            calls.push_back({static_cast<int64_t>(-std::stoull(words[1])), std::stoll(words[3])});
    }
    return calls;
}

} // namespace

Result<Meter> Meter::install()
{
    TRY(writeFile(toolCgroup.parent_path() / "cgroup.subtree_control", "+memory +pids"));
    TRY(makeFolders(toolCgroup, 0755));
    TRY(writeFile(toolCgroup / "memory.oom.group", "1"));
    // Nothing else keeps count of these failures, and a tool can undo their cause between two samples.
    TRY(mountFilesystem("tracefs", "tracing", "/sys/kernel/tracing", noPrivileges, "mode=0700"));
    TRY(writeFile(syscallExits / "trigger",
                  fmt::format("hist:keys=ret,id if ret == -{} || ret == -{}", ENOSPC, EMFILE)));
    return Meter();
}

Status Meter::limit(const Confinement& wanted)
{
    TRY(writeFile(toolCgroup / "memory.max", std::to_string(wanted.memoryBytes)));
    return writeFile(toolCgroup / "pids.max", std::to_string(wanted.processes));
}

Status Meter::begin(Confinement& inForce)
{
    inForce.memoryBytes = TRY(readNumber("memory.max"));
    inForce.processes = TRY(readNumber("pids.max"));
    const FreeSpace space = TRY(freeSpace());
    m_freeBytesAtStart = space.bytes;
    inForce.diskBytes = space.bytes;
    inForce.inodes = space.inodes;
    return {};
}

Result<Gauges> Meter::sample()
{
    const int64_t diskBytes = m_freeBytesAtStart - TRY(freeSpace()).bytes;
    m_peakDiskBytes = std::max(m_peakDiskBytes, diskBytes);
    return Gauges{TRY(readNumber("memory.current")), diskBytes, TRY(readNumber("pids.current"))};
}

Result<Exited> Meter::finish(int exitCode)
{
    TRY(sample());
    Exited exited{.code = exitCode, .outOfMemory = TRY(readNumber("memory.events", "oom_kill")) > 0};
    exited.peaks = {TRY(readNumber("memory.peak")), m_peakDiskBytes, TRY(readNumber("pids.peak"))};

    const FreeSpace left = TRY(freeSpace());
    std::set<Quota> reached;
    if (TRY(readNumber("pids.events", "max")) > 0)
        reached.insert(Quota::Processes);
    for (const FailedCall& failure : TRY(failedCalls())) {
        if (failure.error == EMFILE)
            reached.insert(Quota::OpenFiles);
        else if (makesAnInode(failure.call))
            reached.insert(left.inodes > 0 && left.bytes < 64 * kib ? Quota::Disk : Quota::Inodes);
        else if (takesBlocks(failure.call))
            reached.insert(Quota::Disk);
    }
    exited.quotasReached.assign(reached.begin(), reached.end());
    return exited;
}

} // namespace mayfly::guest
