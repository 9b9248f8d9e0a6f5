#pragma once

#include "evidence/RunRecord.h"

namespace mayfly::runs {

/// Something that runs can be searched by. The parser, the index, completion and help all follow from this.
struct Field {
    using Values = std::vector<std::string>;

    enum class Match {
        Whole,
        /// For identifiers, which people shorten.
        Beginning,
        /// For NAME@VERSION, which the name alone finds too.
        AnyVersion,
    };

    std::string name;
    std::string meaning;
    /// A run's names and its SHA-256 digests in this field. Either may be null.
    Values (*words)(const Record&) = nullptr;
    Values (*digests)(const Record&) = nullptr;
    /// Whether a word without a field is looked for here.
    bool inFreeText = true;
    Match match = Match::Whole;
    /// All the words that there are, if they are few.
    Values choices;

    /// Digests are filed apart, so that free text does not find letters in them.
    [[nodiscard]] std::string digestKey() const { return name + "#"; }
};

/// Runs that are on record already get a new field from a migration that calls `index::rebuild`.
const std::vector<Field>& fields();
const Field* fieldNamed(std::string_view name);

/// One fact that leads to a run. Its value is in lower case.
struct Term {
    std::string key;
    std::string value;
    auto operator<=>(const Term&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// A run is filed under the day, hour, minute and second in which it was received.
inline constexpr std::array<int64_t, 4> timeUnits{86'400, 3600, 60, 1};
Term timeTerm(int64_t unit, UnixTime moment);

/// Sorted, and each once. The index holds exactly these for each finished run.
std::vector<Term> termsOf(const Record& record);

} // namespace mayfly::runs
