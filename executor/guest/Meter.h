#pragma once

#include "base/Files.h"
#include "wire/GuestProtocol.h"

namespace mayfly::guest {

inline const Path toolCgroup = "/sys/fs/cgroup/tool";

/// Sets the tool's memory and process limits, and watches what it uses and which limits it runs into.
class Meter {
public:
    static Result<Meter> install();

    static Status limit(const Confinement& wanted);
    /// Reads into `inForce` the limits that the kernel has.
    Status begin(Confinement& inForce);
    Result<Gauges> sample();
    Result<Exited> finish(int exitCode);

private:
    int64_t m_freeBytesAtStart = 0;
    int64_t m_peakDiskBytes = 0;
};

} // namespace mayfly::guest
