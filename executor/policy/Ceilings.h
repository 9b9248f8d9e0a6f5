#pragma once

#include "base/Text.h"
#include "policy/Policy.h"
#include "records/RunResult.h"

namespace mayfly {

/// The limits, in the units in which usage is measured.
inline Usage ceilingsOf(const Limits& limits)
{
    return {.wallMs = limits.wallSeconds * 1000,
            .cpuMs = limits.cpuSeconds * 1000,
            .outputBytes = limits.outputBytes,
            .memoryBytes = limits.memoryMib * mib,
            .diskBytes = limits.diskMib * mib,
            .processes = limits.processes};
}

} // namespace mayfly
