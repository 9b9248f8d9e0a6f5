#pragma once

#include "base/Json.h"
#include "policy/Policy.h"

namespace mayfly {

enum class Effect { Looser, Stricter, Changed };

constexpr auto namesOf(Effect)
{
    return std::to_array<std::string_view>({"looser", "stricter", "changed"});
}

struct PolicyChange {
    /// The field's key.
    std::string field;
    std::string label;
    Effect effect{};
    /// "512 MiB → 1 GiB", "adds node".
    std::string words;
    /// The field's value, or the one exception or grant that this is about.
    json::Verbatim before;
    json::Verbatim after;
    /// What the later policy says for itself, if this is looser.
    std::optional<Loosening> loosening;
    MAYFLY_FIELDS(field, label, effect, words, before, after, loosening)
};

/// By meaning, so order, repeats and spelling do not count, and nor do the name and the version. A list that
/// both gains and loses gives two changes. The looser ones come first.
std::vector<PolicyChange> compare(const Policy& before, const Policy& after);

/// "2 looser, 1 stricter", or "no change in meaning".
std::string tallyOf(const std::vector<PolicyChange>& changes);

} // namespace mayfly
