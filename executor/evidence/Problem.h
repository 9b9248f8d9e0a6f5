#pragma once

#include "base/Fields.h"

#include <cstdint>
#include <functional>
#include <string>

namespace mayfly {

/// Something that verification found wrong.
struct Problem {
    /// Complete in itself. It may quote hostile text: show it through `printable`.
    std::string message;
    /// Where, as far as that is known.
    std::optional<int64_t> entry;
    std::optional<std::string> runId;
    std::optional<std::string> file;
    MAYFLY_FIELDS(message, entry, runId, file)
};

using ProblemSink = std::function<void(Problem)>;

} // namespace mayfly
