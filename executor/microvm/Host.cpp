#include "microvm/Host.h"

#include "base/ProcFs.h"
#include "base/Sha256.h"
#include "microvm/DomainXml.h"

#include <sys/stat.h>

#include <thread>

namespace mayfly::host {
namespace {

std::string versionOfFile(const char* path)
{
    struct stat status {};
    stat(path, &status);
    return fmt::format("{} {}", status.st_size, status.st_mtime);
}

std::string cpuAndKernel()
{
    const std::string cpus = readFile("/proc/cpuinfo").value_or("");
    return procfs::field(cpus, "model name") + procfs::field(cpus, "flags") +
           readFile("/proc/version").value_or("");
}

struct Reading {
    Deadline::Clock::time_point time;
    uint64_t ticks = 0;
};

/// The tightest of several tries, since the thread can be interrupted between the two clocks.
Reading readBothClocks()
{
    Reading best;
    uint64_t narrowest = UINT64_MAX;
    for (int attempt = 0; attempt < 16; ++attempt) {
        const uint64_t before = __builtin_ia32_rdtsc();
        const auto time = Deadline::Clock::now();
        if (const uint64_t width = __builtin_ia32_rdtsc() - before; width < narrowest) {
            narrowest = width;
            best = {time, before + width / 2};
        }
    }
    return best;
}

int64_t measureTscKhz()
{
    const Reading first = readBothClocks();
    std::this_thread::sleep_for(10ms);
    const Reading second = readBothClocks();
    return static_cast<int64_t>(static_cast<double>(second.ticks - first.ticks) /
                                ((second.time - first.time) / 1.0ms));
}

} // namespace

std::string fingerprint()
{
    static const std::string fixedPart = cpuAndKernel();
    return sha256Hex(fixedPart + versionOfFile(qemuProgram) + versionOfFile(MAYFLY_LIBVIRT));
}

int64_t tscKhz()
{
    static const int64_t rate = measureTscKhz();
    return rate;
}

} // namespace mayfly::host
