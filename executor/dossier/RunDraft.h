#pragma once

#include "base/Home.h"
#include "policy/Fitting.h"

namespace mayfly {

/// A policy that is fitted to one of the home's runs, whose evidence must verify.
Result<FittedPolicy> draftFromRun(const Home& home, const std::string& runId);

} // namespace mayfly
