#pragma once

#include "base/Files.h"

#include <sys/types.h>

/// Read-only views of the kernel's tables.
namespace mayfly::procfs {

Path pathOf(pid_t pid, std::string_view entry);
Result<std::vector<pid_t>> processes();
Result<std::string> bootId();

struct ProcessStat {
    std::string name;
    char state = '?';
    pid_t parent = 0;
    int64_t threads = 0;
    /// Clock ticks since boot. With the pid and the boot id, it names one process for ever.
    int64_t startTime = 0;
    Milliseconds cpuTime{};
    /// Of the children that it has waited for.
    Milliseconds childrenCpuTime{};
    int64_t residentBytes = 0;
    bool isKernelThread = false;

    /// A zombie with no thread left holds nothing but its exit status.
    [[nodiscard]] bool ended() const { return (state == 'Z' || state == 'X') && threads <= 1; }
};

Result<ProcessStat> stat(pid_t pid);
std::vector<std::string> commandLine(pid_t pid);

/// The rest of the line that starts with `key`, in a table such as /proc/meminfo or /proc/PID/status.
std::string field(std::string_view table, std::string_view key);

/// The first number on that line.
std::optional<int64_t> number(std::string_view table, std::string_view key);

/// The interface names in a /proc/net/dev.
Result<std::vector<std::string>> networkInterfaces(const Path& table);

} // namespace mayfly::procfs
