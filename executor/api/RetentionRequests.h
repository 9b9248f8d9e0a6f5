#pragma once

#include "evidence/Retention.h"

namespace mayfly::api {

struct SetRetention {
    using Reply = void;
    retention::Rule rule;
    MAYFLY_FIELDS(rule)
};

/// Expires now what the engine would expire within minutes.
struct ApplyRetention {
    using Reply = retention::Plan;
};

struct ChangeHolds {
    /// Why, for each run that was left as it was.
    using Reply = std::vector<Error>;
    retention::HoldChange change;
    MAYFLY_FIELDS(change)
};

} // namespace mayfly::api
