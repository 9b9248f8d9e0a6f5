#include "guest/ToolProcess.h"

#include "base/ProcFs.h"
#include "base/Process.h"
#include "guest/Hold.h"
#include "guest/Workspace.h"

#include <grp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace mayfly::guest {
namespace {

constexpr std::string_view go = "!";
using StandardStreams = std::array<Fd, 3>;

Status takeStreams(const StandardStreams& streams, const Confinement& user)
{
    for (int number = 0; number < 3; ++number) {
        const int end = streams.at(number).get();
        TRY(checked(dup2(end, number), "connect a stream"));
        // Otherwise the tool could not open /dev/stdout. A Pod's runner is the tool's user already.
        if (geteuid() == 0)
            TRY(checked(fchown(end, static_cast<uid_t>(user.uid), static_cast<gid_t>(user.gid)),
                        "hand over a stream"));
    }
    // As the controlling terminal, it turns Ctrl+C into a signal and lets a shell control jobs.
    return isatty(STDIN_FILENO) == 1 ? checked(ioctl(STDIN_FILENO, TIOCSCTTY, 0), "take the terminal")
                                     : Status();
}

Status applyLimits(const Confinement& limits)
{
    const auto openFiles = static_cast<rlim_t>(limits.openFiles);
    for (const auto& [resource, value] : {std::pair{RLIMIT_NOFILE, openFiles}, {RLIMIT_CORE, 0}}) {
        const rlimit limit{value, value};
        TRY(checked(setrlimit(resource, &limit), "set a resource limit"));
    }
    return {};
}

Status dropPrivileges(const Confinement& user)
{
    for (int capability = 0; prctl(PR_CAPBSET_READ, capability) >= 0; ++capability)
        TRY(checked(prctl(PR_CAPBSET_DROP, capability), "drop a capability"));
    TRY(checked(setgroups(0, nullptr), "drop groups"));
    TRY(checked(setgid(static_cast<gid_t>(user.gid)), "change group"));
    return checked(setuid(static_cast<uid_t>(user.uid)), "change user");
}

Status confine(const Confinement& confinement, const StandardStreams& streams, const SyscallFilter& filter,
               const ToolProcess::Enclosure& enclose)
{
    const sigset_t none{};
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::ignore = std::signal(SIGPIPE, SIG_DFL);
    umask(022);
    TRY(checked(setsid(), "start a session"));
    TRY(takeStreams(streams, confinement));
    TRY(enclose());
    TRY(applyLimits(confinement));
    if (geteuid() == 0)
        TRY(dropPrivileges(confinement));
    TRY(checked(chdir((workspace / "work").c_str()), "enter the working folder"));
    return filter.apply();
}

[[noreturn]] void becomeTool(const Prepare& order, const Status& confined, int gate)
{
    if (!writeAll(gate, confined ? go : confined.error().message) || !confined ||
        readSome(gate, 1).value_or("") != go)
        _exit(1);
    execve(order.command.at(0).c_str(), nullTerminated(order.command).data(),
           nullTerminated(order.environment).data());
    // As a shell reports it.
    const int cause = errno;
    std::ignore = writeAll(
        STDERR_FILENO, fmt::format("{}: cannot execute: {}\n", order.command[0],
                                   cause == ENOENT ? "the image lacks its loader" : std::strerror(cause)));
    _exit(cause == ENOENT ? 127 : 126);
}

} // namespace

Result<StandardStreams> ToolProcess::makeStreams(const Prepare& order)
{
    StandardStreams theirs;
    if (order.terminal) {
        terminal = TRY(Pty::open(*order.terminal));
        for (Fd& end : theirs)
            end = TRY(duplicate(terminal->theirs()));
        input = TRY(duplicate(terminal->ours()));
        outputs[0] = TRY(duplicate(terminal->ours()));
        TRY(makeNonBlocking(terminal->ours()));
        return theirs;
    }
    for (size_t number = 0; number < theirs.size(); ++number) {
        Pipe pipe = TRY(makePipe());
        Fd& ours = number == STDIN_FILENO ? input : outputs.at(number - 1);
        ours = std::move(number == STDIN_FILENO ? pipe.writeEnd : pipe.readEnd);
        theirs.at(number) = std::move(number == STDIN_FILENO ? pipe.readEnd : pipe.writeEnd);
        TRY(makeNonBlocking(ours.get()));
    }
    return theirs;
}

Result<ToolProcess> ToolProcess::prepare(const Prepare& order, const SyscallFilter& filter,
                                         const Enclosure& enclose)
{
    ToolProcess tool;
    const StandardStreams streams = TRY(tool.makeStreams(order));
    SocketPair gate = TRY(makeSocketPair());

    tool.m_pid = fork();
    if (tool.m_pid == 0)
        becomeTool(order, confine(order.confinement, streams, filter, enclose), gate.theirs.get());
    TRY(checked(tool.m_pid, "start the tool's process"));

    gate.theirs.close();
    if (const std::string report = TRY(readSome(gate.ours.get(), kib)); report != go)
        return fail("cannot confine the tool: {}", report);
    tool.m_gate = std::move(gate.ours);
    return tool;
}

Status ToolProcess::describe(Ready& ready) const
{
    const std::string status = TRY(readFile(procfs::pathOf(m_pid, "status")));
    ready.confinement.uid = procfs::number(status, "Uid").value_or(0);
    ready.confinement.gid = procfs::number(status, "Gid").value_or(0);
    ready.hasCapabilities = procfs::number(status, "CapPrm") != 0 || procfs::number(status, "CapBnd") != 0;
    ready.noNewPrivileges = procfs::number(status, "NoNewPrivs") == 1;
    ready.seccompFiltered = procfs::number(status, "Seccomp") == 2;

    rlimit openFiles{};
    TRY(checked(prlimit(m_pid, RLIMIT_NOFILE, nullptr, &openFiles), "read the tool's limits"));
    ready.confinement.openFiles = static_cast<int64_t>(openFiles.rlim_max);
    return {};
}

Status ToolProcess::startAhead()
{
    TRY(holdBeforePayload(m_pid, [this] { return execute(); }));
    m_isHeld = true;
    return {};
}

Status ToolProcess::execute() const
{
    return m_isHeld ? endHold(m_pid) : writeAll(m_gate.get(), go);
}

} // namespace mayfly::guest
