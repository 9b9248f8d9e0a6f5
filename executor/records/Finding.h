#pragma once

#include "base/Result.h"

#include <array>
#include <vector>

namespace mayfly {

enum class Concern { Info, Low, Medium, High };

constexpr auto namesOf(Concern)
{
    return std::to_array<std::string_view>({"info", "low", "medium", "high"});
}

/// Something about the tool's behaviour that an analyst should know. It never changes the run's outcome.
struct Finding {
    std::string kind;
    Concern severity{};
    std::string summary;
    /// Of MITRE ATT&CK or ATLAS, such as T1552.001.
    std::optional<std::string> technique;
    /// Positions in the trace and in the traffic.
    std::vector<int64_t> events;
    std::vector<int64_t> contacts;
    MAYFLY_FIELDS(kind, severity, summary, technique, events, contacts)
};

} // namespace mayfly
