#pragma once

#include "base/Fields.h"

#include <string>

namespace mayfly::api {

/// Accepts the tool definitions that this run listed, in place of those that were pinned for its server.
struct PinTools {
    using Reply = void;
    std::string runId;
    MAYFLY_FIELDS(runId)
};

} // namespace mayfly::api
