#pragma once

#include "evidence/Log.h"

namespace mayfly {

/// Something that was done to a run or about it, other than a change of state.
struct HistoryItem {
    std::string at;
    /// That of its log entry.
    std::string kind;
    /// "Note", "Released from quarantine".
    std::string what;
    std::optional<std::string> by;
    /// A note's text, or the reason that was given.
    std::string detail;
    bool verified = false;
    MAYFLY_FIELDS(at, kind, what, by, detail, verified)
};

/// Nothing for the entries that every run has.
std::optional<HistoryItem> historyItemOf(const log::Entry& entry, bool verified);

} // namespace mayfly
