#pragma once

#include "records/RunResult.h"

namespace mayfly {

/// Where the time between the first and the last of these states went, in the order of the phases.
std::vector<PhaseTime> phasesOf(const std::vector<StateChange>& states);

} // namespace mayfly
