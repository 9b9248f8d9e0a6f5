#pragma once

#include "lifecycle/Journal.h"

namespace mayfly {

/// From CLEANING, or from a refusal, to the final record: proves the absence of the run's sandbox, if it had
/// one. A run that could not be shown clean ends as CLEANUP_FAILED, whatever else ended it.
Status conclude(const Services& services, Journal& journal, const Claim* claim, Seconds patience);

} // namespace mayfly
