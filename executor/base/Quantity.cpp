#include "base/Quantity.h"

#include "base/Text.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace mayfly {
namespace {

struct QuantityUnit {
    int64_t worth;
    /// The singular, the plural, and any others.
    std::string_view names;
};

constexpr std::array<QuantityUnit, 6> durationUnits{{{365 * 86'400, "year years y"},
                                                     {7 * 86'400, "week weeks w"},
                                                     {86'400, "day days d"},
                                                     {3600, "hour hours h"},
                                                     {60, "minute minutes min m"},
                                                     {1, "second seconds sec s"}}};

constexpr std::array<QuantityUnit, 9> sizeUnits{{{kib * gib, "TiB TiB t"},
                                                 {1'000'000'000'000, "TB TB"},
                                                 {gib, "GiB GiB g"},
                                                 {1'000'000'000, "GB GB"},
                                                 {mib, "MiB MiB m"},
                                                 {1'000'000, "MB MB"},
                                                 {kib, "KiB KiB k"},
                                                 {1000, "kB kB"},
                                                 {1, "byte bytes b"}}};

std::string quantityInWords(int64_t amount, std::span<const QuantityUnit> units)
{
    const auto unit =
        std::ranges::find_if(units, [&](const QuantityUnit& one) { return amount % one.worth == 0; });
    const int64_t count = amount / unit->worth;
    return fmt::format("{} {}", count, split(unit->names, " ").at(count == 1 ? 0 : 1));
}

std::optional<int64_t> parseQuantity(std::string_view text, std::span<const QuantityUnit> units)
{
    constexpr double largest = 0x1p53;
    text = trimmed(text);
    double count = 0;
    const auto [rest, problem] = std::from_chars(text.begin(), text.end(), count, std::chars_format::fixed);
    const std::string name = lowerCase(trimmed({rest, text.end()}));
    for (const QuantityUnit& unit : units) {
        const double amount = count * static_cast<double>(unit.worth);
        if (problem == std::errc() && contains(split(lowerCase(unit.names), " "), name) && amount >= 0 &&
            amount < largest)
            return std::llround(amount);
    }
    return std::nullopt;
}

} // namespace

std::optional<Seconds> parseDuration(std::string_view text)
{
    const auto seconds = parseQuantity(text, durationUnits);
    return seconds ? std::optional(Seconds(*seconds)) : std::nullopt;
}

std::string durationInWords(Seconds duration)
{
    return quantityInWords(duration.count(), durationUnits);
}

std::optional<int64_t> parseSize(std::string_view text)
{
    return parseQuantity(text, sizeUnits);
}

std::string exactSizeInWords(int64_t bytes)
{
    return quantityInWords(bytes, sizeUnits);
}

} // namespace mayfly
