#pragma once

#include "evidence/SearchFields.h"
#include "evidence/SearchSyntax.h"

namespace mayfly::runs {

/// The terms under one key whose values consist of these pieces, with anything between them.
struct Pattern {
    std::string key;
    std::vector<std::string> pieces;

    [[nodiscard]] bool matches(std::string_view value) const;
};

/// From its first moment up to, but without, its last.
struct Period {
    UnixTime from = 0;
    UnixTime until = endOfTime;
};

/// Met by a run that has a term for any of the patterns, or was received in any of the periods.
struct Condition {
    Place place;
    bool negated = false;
    std::vector<Pattern> patterns;
    std::vector<Period> periods;
};

/// A filter, understood. docs/search.md has the language.
struct Search {
    /// A run must meet all of them.
    std::vector<Condition> conditions;

    static Parsed<Search> parse(std::string_view filter, WallTime now = std::chrono::system_clock::now());
    /// For callers that have no use for a mistake's place.
    static Result<Search> of(std::string_view filter);

    [[nodiscard]] bool matches(const Record& record) const;
    [[nodiscard]] Record::Depth depth() const;
    /// No match is outside it.
    [[nodiscard]] Period bounds() const;
};

/// Every field that a filter can name, and what it means.
std::vector<std::pair<std::string, std::string>> fieldMeanings();

/// The filter with this period in place of those that it names. Without one, it is for all time.
std::string withPeriod(std::string_view filter, const std::optional<Period>& period);

} // namespace mayfly::runs
