#pragma once

#include "policy/Policy.h"
#include "records/Behaviour.h"
#include "records/RunResult.h"

namespace mayfly {

struct FittedPolicy {
    Policy policy;
    /// Sentences for its author: what was left out, and what the run could not show.
    std::vector<std::string> notes;
};

/// The policy that `run` had, narrowed to what it used, with an exception for each host that it tried. A new
/// exception has no justification and no expiry, so the draft cannot be signed until someone has read it.
FittedPolicy fitPolicy(const Policy& ranUnder, const RunResult& run, const Behaviour& behaviour,
                       const std::string& owner);

} // namespace mayfly
