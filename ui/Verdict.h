#pragma once

#include "records/RunResult.h"
#include "ui/Theme.h"

namespace mayfly::ui {

struct Verdict {
    Tone tone{};
    QString heading;
};

/// Nothing if it has no findings.
std::optional<Concern> worstFindingOf(const RunResult& result);

/// Of a finished run. No heading calls a tool safe: the best that can be said is that it finished, and is
/// gone.
Verdict verdictOn(const RunResult& result);

} // namespace mayfly::ui
