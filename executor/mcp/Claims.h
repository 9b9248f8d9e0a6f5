#pragma once

#include "mcp/Exchange.h"
#include "records/Behaviour.h"

namespace mayfly::mcp {

/// How much of a run's behaviour had been seen at some moment. The guest reports an act before any output
/// that follows it, so no two clocks need agree.
struct Mark {
    size_t events = 0;
    size_t contacts = 0;
};

struct CallSpan {
    Mark sent;
    std::optional<Mark> answered;
};

/// What is suspect in a server's definitions, and where its calls belie them. Each call has a span.
std::vector<Finding> findingsOf(const Exchange& exchange, const std::vector<CallSpan>& spans,
                                const Behaviour& behaviour);

} // namespace mayfly::mcp
