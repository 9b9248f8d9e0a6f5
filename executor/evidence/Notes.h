#pragma once

#include "evidence/Store.h"

/// What people add to a run's record. A note is a log entry, so it can never be changed or removed.
namespace mayfly::notes {

inline constexpr std::string_view entry = "run.note";
inline constexpr int64_t longestText = 16 * kib;

Status add(Db& db, const std::string& runId, std::string_view text, const std::string& by);

} // namespace mayfly::notes
