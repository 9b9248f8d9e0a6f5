#pragma once

#include "base/Result.h"

#include <vector>

/// How a filter is spelt, apart from what it means.
namespace mayfly::runs {

/// Bytes of the filter's text.
struct Place {
    size_t begin = 0;
    size_t end = 0;
};

struct Mistake {
    Place place;
    std::string problem;
    std::string suggestion;

    /// Quotes the part of `filter` that is wrong, and says where it is.
    [[nodiscard]] Error within(std::string_view filter) const;
};

template <class T>
using Parsed = tl::expected<T, Mistake>;

struct Operand {
    Place place;
    /// The text around each star that is not quoted.
    std::vector<std::string> pieces{""};
};

/// `word`, `field:a,b` or the negation of either.
struct Clause {
    Place place;
    bool negated = false;
    /// Empty for free text.
    std::string field;
    Place fieldPlace;
    std::vector<Operand> operands;
};

Parsed<std::vector<Clause>> clausesOf(std::string_view filter);

/// `field:value`, quoted so that any value stays one value.
std::string condition(std::string_view field, std::string_view value);

} // namespace mayfly::runs
