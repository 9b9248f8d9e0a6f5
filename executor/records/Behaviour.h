#pragma once

#include "records/Finding.h"
#include "records/Trace.h"
#include "records/Traffic.h"

namespace mayfly {

/// What a tool did: the whole of it for a finished run, and as much as is known for a live one.
struct Behaviour {
    Trace trace;
    Traffic traffic;
    std::vector<Finding> findings;
    MAYFLY_FIELDS(trace, traffic, findings)
};

/// What has happened since the last news of a live run.
struct BehaviourNews {
    /// These follow the earlier ones.
    std::vector<TraceEvent> events;
    /// Each is new, or replaces the one with its number.
    std::vector<Contact> contacts;
    /// If they changed, all of them.
    std::optional<std::vector<Finding>> findings;
    MAYFLY_FIELDS(events, contacts, findings)
};

} // namespace mayfly
