#pragma once

#include "base/Files.h"

#include <sys/types.h>

namespace mayfly {

struct Command {
    Path program;
    std::vector<std::string> arguments;
    /// The whole environment, as NAME=VALUE.
    std::vector<std::string> environment;
    /// Become descriptors 0, 1, 2 and so on; -1 gives /dev/null. The child inherits no others.
    std::vector<int> descriptors;
    /// Runs in the child before exec, so it may only make system calls. False aborts, with errno as the
    /// cause.
    std::function<bool()> prepare;
};

/// A handle on one process that can never come to mean another, as a pid can.
class ProcessHandle {
public:
    static Result<ProcessHandle> open(pid_t pid);

    [[nodiscard]] pid_t pid() const { return m_pid; }
    /// Readable once the process has ended.
    [[nodiscard]] int fd() const { return m_pidfd.get(); }
    void signal(int number) const;
    [[nodiscard]] bool waitUntilEnded(Deadline deadline) const { return waitUntilReadable(fd(), deadline); }

private:
    pid_t m_pid = 0;
    Fd m_pidfd;
};

/// A child that leads a session of its own. Its process group ends with this object.
class Child {
public:
    static Result<Child> start(const Command& command);
    Child(Child&& other) noexcept
        : m_handle(std::exchange(other.m_handle, std::nullopt))
    {
    }
    Child& operator=(Child&&) = delete;
    ~Child();

    [[nodiscard]] const ProcessHandle& handle() const { return *m_handle; }
    void signalGroup(int number) const;

    /// The exit code, or 128 plus the signal. Empty if the deadline came first.
    [[nodiscard]] std::optional<int> wait(Deadline deadline) const;

private:
    explicit Child(ProcessHandle handle)
        : m_handle(std::move(handle))
    {
    }

    std::optional<ProcessHandle> m_handle;
};

/// Runs a command to its end. If it fails, the error holds the end of what it printed. Its descriptors 1 and
/// 2 are set here.
Status runToEnd(Command command, Deadline deadline);

/// The environment of this process, as NAME=VALUE.
std::vector<std::string> currentEnvironment();

/// The form that exec wants. The pointers are valid while `strings` is.
std::vector<char*> nullTerminated(const std::vector<std::string>& strings);

} // namespace mayfly
