#include "base/Process.h"

#include "base/MemoryFile.h"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace mayfly {
namespace {

void resetSignals()
{
    for (int number = 1; number < NSIG; ++number)
        std::ignore = std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

/// Sources move out of the way first, since one may sit on another's destination.
bool arrangeDescriptors(std::vector<int>& sources)
{
    const int count = static_cast<int>(sources.size());
    for (int& source : sources) {
        source = fcntl(source, F_DUPFD_CLOEXEC, count);
        if (source < 0)
            return false;
    }
    for (int destination = 0; destination < count; ++destination) {
        if (dup2(sources[destination], destination) < 0)
            return false;
    }
    return close_range(count, ~0U, CLOSE_RANGE_CLOEXEC) == 0;
}

} // namespace

Result<ProcessHandle> ProcessHandle::open(pid_t pid)
{
    ProcessHandle handle;
    handle.m_pid = pid;
    handle.m_pidfd = TRY(ownFd(syscall(SYS_pidfd_open, pid, 0), fmt::format("open process {}", pid)));
    return handle;
}

void ProcessHandle::signal(int number) const
{
    syscall(SYS_pidfd_send_signal, fd(), number, nullptr, 0);
}

Result<Child> Child::start(const Command& command)
{
    std::vector<std::string> words{command.program};
    words.insert(words.end(), command.arguments.begin(), command.arguments.end());
    const std::vector<char*> arguments = nullTerminated(words);
    const std::vector<char*> environment = nullTerminated(command.environment);

    const Fd null = TRY(openFile("/dev/null", O_RDWR));
    std::vector<int> descriptors = command.descriptors;
    descriptors.resize(std::max<size_t>(descriptors.size(), 3), -1);
    std::replace(descriptors.begin(), descriptors.end(), -1, null.get());

    Pipe report = TRY(makePipe());
    report.writeEnd =
        TRY(ownFd(fcntl(report.writeEnd.get(), F_DUPFD_CLOEXEC, descriptors.size()), "start a program"));

    const pid_t pid = fork();
    if (pid == 0) {
        resetSignals();
        if (setsid() >= 0 && (!command.prepare || command.prepare()) && arrangeDescriptors(descriptors))
            execve(arguments[0], arguments.data(), environment.data());
        const int cause = errno;
        std::ignore = write(report.writeEnd.get(), &cause, sizeof cause);
        _exit(127);
    }
    TRY(checked(pid, "start " + command.program.native()));
    report.writeEnd.close();

    auto handle = ProcessHandle::open(pid);
    if (!handle) {
        kill(pid, SIGKILL);
        waitpid(pid, nullptr, 0);
    }
    Child child(TRY(std::move(handle)));
    if (int cause = 0; TEMP_FAILURE_RETRY(read(report.readEnd.get(), &cause, sizeof cause)) > 0)
        return fail("cannot start {}: {}", command.program.native(), std::strerror(cause));
    return child;
}

Child::~Child()
{
    if (!m_handle)
        return;
    signalGroup(SIGKILL);
    if (m_handle->waitUntilEnded(5s))
        waitpid(m_handle->pid(), nullptr, 0);
}

void Child::signalGroup(int number) const
{
    // The child is reaped only in the destructor, so until then its pid names this group and no other.
    kill(-m_handle->pid(), number);
}

std::optional<int> Child::wait(Deadline deadline) const
{
    siginfo_t ending{};
    if (!m_handle->waitUntilEnded(deadline) || waitid(P_PID, m_handle->pid(), &ending, WEXITED | WNOWAIT) < 0)
        return std::nullopt;
    return ending.si_code == CLD_EXITED ? ending.si_status : 128 + ending.si_status;
}

Status runToEnd(Command command, Deadline deadline)
{
    const Fd printed = TRY(makeMemoryFile("printed"));
    command.descriptors.resize(std::max<size_t>(command.descriptors.size(), 3), -1);
    command.descriptors[1] = command.descriptors[2] = printed.get();

    const std::string name = command.program.filename();
    const std::optional<int> code = TRY(Child::start(command)).wait(deadline);
    if (!code)
        return fail("{} did not finish in time", name);
    if (*code == 0)
        return {};
    const int64_t size = TRY(sizeOf(printed.get()));
    const int64_t tail = std::min(size, kib);
    return fail("{} failed with status {}: {}", name, *code,
                trimmed(TRY(readAt(printed.get(), size - tail, tail))));
}

std::vector<std::string> currentEnvironment()
{
    std::vector<std::string> variables;
    for (char** variable = environ; *variable; ++variable)
        variables.emplace_back(*variable);
    return variables;
}

std::vector<char*> nullTerminated(const std::vector<std::string>& strings)
{
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings)
        pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace mayfly
