#include "engine/Settings.h"

#include "base/Json.h"
#include "base/ProcFs.h"

#include <thread>

namespace mayfly {

Settings Settings::defaultsFor(int64_t cores, int64_t hostMemoryMib)
{
    // A small host cannot spare a core. There the jails' lower priority keeps the desktop ahead.
    constexpr int64_t leastVcpus = 4;
    constexpr int64_t leastReserveMib = 1024;
    return {.vcpus = std::max(cores - 1, leastVcpus),
            .memoryMib = std::max<int64_t>(hostMemoryMib - std::max(hostMemoryMib / 4, leastReserveMib), 1)};
}

Result<Settings> Settings::load(const Path& file)
{
    const int64_t memoryKib = procfs::number(TRY(readFile("/proc/meminfo")), "MemTotal").value_or(0);
    Settings settings = defaultsFor(std::thread::hardware_concurrency(), memoryKib / 1024);
    if (!isPresent(file))
        return settings;
    TRY(json::read(TRY(json::Reader::parse(TRY(readFile(file, mib))).during(file.native())), settings)
            .during(file.native()));
    if (std::min({settings.tenantConcurrency, settings.vcpus, settings.memoryMib, settings.idleSeconds}) <
            1 ||
        std::min(settings.tenantQueue, settings.spares) < 0 || settings.idleSeconds > 1'000'000'000)
        return refuse("{}: tenant_queue and spares must be 0 or more, the others 1 or more, and idle_seconds "
                      "at most a billion",
                      file.native());
    return settings;
}

} // namespace mayfly
