#pragma once

#include "records/RunState.h"

#include <vector>

namespace mayfly {

struct Transition {
    RunState from;
    RunState to;

    bool operator==(const Transition&) const = default;
};

/// Every legal step of a run.
const std::vector<Transition>& transitions();
bool isLegal(Transition step);

} // namespace mayfly
