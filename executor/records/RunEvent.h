#pragma once

#include "records/Behaviour.h"
#include "records/RunResult.h"

#include <variant>

namespace mayfly {

struct RunAccepted {
    std::string id;
    /// An idempotency key matched, so these are the events of an earlier request.
    bool repeated = false;
    MAYFLY_FIELDS(id, repeated)
};

/// Bytes from the tool. Hostile.
struct OutputChunk {
    Stream stream{};
    std::string bytes;
    MAYFLY_FIELDS(stream, bytes)
};

/// What a client sees of a run. It ends with the RunResult, or with an Error if no run could be recorded.
using RunEvent = std::variant<Error, RunAccepted, StateChange, OutputChunk, Usage, RunResult, BehaviourNews>;

} // namespace mayfly
