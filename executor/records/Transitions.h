#pragma once

#include "records/RunState.h"

#include <vector>

namespace mayfly {

struct Transition {
    RunState from;
    RunState to;

    bool operator==(const Transition&) const = default;
};

/// The states of a run that nothing cuts short, in order, up to its final status.
const std::vector<RunState>& mainPath();

/// Every legal step of a run.
const std::vector<Transition>& transitions();
bool isLegal(Transition step);

} // namespace mayfly
