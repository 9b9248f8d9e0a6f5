#include "base/ProcFs.h"

#include <unistd.h>

namespace mayfly::procfs {

Path pathOf(pid_t pid, std::string_view entry)
{
    return fmt::format("/proc/{}/{}", pid, entry);
}

Result<std::vector<pid_t>> processes()
{
    std::vector<pid_t> pids;
    for (const std::string& name : TRY(listFolder("/proc"))) {
        if (const auto pid = parseInteger(name))
            pids.push_back(static_cast<pid_t>(*pid));
    }
    return pids;
}

Result<std::string> bootId()
{
    return std::string(trimmed(TRY(readFile("/proc/sys/kernel/random/boot_id"))));
}

Result<ProcessStat> stat(pid_t pid)
{
    // A process chooses its own name, brackets and spaces included, so only the last bracket is the kernel's.
    const std::string line = TRY(readFile(pathOf(pid, "stat")));
    const size_t nameStart = line.find('(') + 1;
    const size_t nameEnd = line.rfind(')');
    const std::vector<std::string> rest = split(line.substr(nameEnd + 1), " ");
    if (nameEnd == std::string::npos || rest.size() < 22)
        return fail("cannot understand the state of process {}", pid);

    const auto column = [&](size_t numberInManual) {
        return parseInteger(rest[numberInManual - 3]).value_or(0);
    };
    const auto timeOf = [](int64_t ticks) { return Milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK)); };
    constexpr int64_t kernelThreadFlag = 0x00200000; // PF_KTHREAD
    return ProcessStat{.name = line.substr(nameStart, nameEnd - nameStart),
                       .state = rest[0][0],
                       .parent = static_cast<pid_t>(column(4)),
                       .threads = column(20),
                       .startTime = column(22),
                       .cpuTime = timeOf(column(14) + column(15)),
                       .childrenCpuTime = timeOf(column(16) + column(17)),
                       .residentBytes = column(24) * sysconf(_SC_PAGESIZE),
                       .isKernelThread = (column(9) & kernelThreadFlag) != 0};
}

std::vector<std::string> commandLine(pid_t pid)
{
    return split(readFile(pathOf(pid, "cmdline")).value_or(""), std::string_view("\0", 1));
}

std::string field(std::string_view table, std::string_view key)
{
    for (size_t at = table.find(key); at != std::string_view::npos; at = table.find(key, at + 1)) {
        const std::string_view rest = table.substr(at + key.size());
        const size_t value = rest.find_first_not_of(": \t");
        if ((at == 0 || table[at - 1] == '\n') && value != 0 && value != std::string_view::npos)
            return std::string(rest.substr(value, rest.find('\n', value) - value));
    }
    return {};
}

std::optional<int64_t> number(std::string_view table, std::string_view key)
{
    const std::string value = field(table, key);
    return parseInteger(value.substr(0, value.find_first_of(" \t")));
}

Result<std::vector<std::string>> networkInterfaces(const Path& table)
{
    std::vector<std::string> names;
    for (const std::string& line : split(TRY(readFile(table)), "\n")) {
        if (const size_t colon = line.find(':'); colon != std::string::npos)
            names.emplace_back(trimmed(line.substr(0, colon)));
    }
    return names;
}

} // namespace mayfly::procfs
