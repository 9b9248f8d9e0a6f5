#pragma once

#include "selftest/WatchedRun.h"

/// Each of these fails with what was expected and what was seen.
namespace mayfly::selftest {

Failure unexpected(std::string_view expected, std::string_view seen);

/// Its status, outcome and summary, and the end of the tool's stderr.
std::string describe(const Transcript& run);

Status expectText(std::string_view what, std::string_view expected, std::string_view seen);
Status expectBetween(std::string_view what, int64_t least, int64_t most, int64_t seen);
Status expectAbsent(const Path& file);

/// Also that cleanup is proven, unless the status is CLEANUP_FAILED.
Status expectEnding(const Transcript& run, RunState status, Outcome outcome = Outcome::Pass);

/// The tool exited with 0, having printed exactly `output` and reached no limit.
Status expectSuccess(const Transcript& run, std::string_view output);

/// Refused for this reason, before any VM was made.
Status expectRejection(const Transcript& run, std::string_view reason);

} // namespace mayfly::selftest
