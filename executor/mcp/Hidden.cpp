#include "mcp/Hidden.h"

#include "base/Text.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace mayfly::mcp {
namespace {

constexpr char32_t firstTag = 0xe0000;

/// Controls, and Unicode's default-ignorable code points, with the line separators and the blank Braille
/// cell.
constexpr auto hiddenRanges = std::to_array<std::pair<char32_t, char32_t>>(
    {{0x00, 0x08},       {0x0b, 0x1f},     {0x7f, 0x9f},     {0xad, 0xad},       {0x034f, 0x034f},
     {0x061c, 0x061c},   {0x115f, 0x1160}, {0x17b4, 0x17b5}, {0x180b, 0x180f},   {0x200b, 0x200f},
     {0x2028, 0x202e},   {0x2060, 0x206f}, {0x2800, 0x2800}, {0x3164, 0x3164},   {0xfe00, 0xfe0f},
     {0xfeff, 0xfeff},   {0xffa0, 0xffa0}, {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a},
     {firstTag, 0xe0fff}});

bool isHidden(char32_t code)
{
    return std::ranges::any_of(
        hiddenRanges, [code](const auto& range) { return code >= range.first && code <= range.second; });
}

/// Takes the first character off valid UTF-8.
char32_t takeCharacter(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const size_t length = std::max(1, std::countl_one(lead));
    char32_t code = length == 1 ? lead : lead & (0x7fU >> length);
    for (const char next : text.substr(1, length - 1))
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3fU);
    text.remove_prefix(std::min(length, text.size()));
    return code;
}

bool spellsALetter(char32_t code)
{
    return code >= firstTag + ' ' && code <= firstTag + '~';
}

std::string escapeOf(char32_t code)
{
    const auto number = static_cast<uint32_t>(code);
    if (code < 0x80)
        return fmt::format("\\x{:02x}", number);
    return code < 0x10000 ? fmt::format("\\u{:04x}", number) : fmt::format("\\U{:08x}", number);
}

/// A selector or a joiner after a visible character outside ASCII, or a joiner after such a selector.
bool isOrdinaryUse(char32_t previous, char32_t code)
{
    constexpr char32_t emojiSelector = 0xfe0f;
    const bool joins = code == 0x200c || code == 0x200d;
    if (previous == emojiSelector)
        return joins;
    return previous >= 0x80 && !isHidden(previous) && (joins || code == emojiSelector || code == 0xfe0e);
}

} // namespace

std::vector<Stretch> stretchesOf(std::string_view text)
{
    const std::string valid = isUtf8(text) ? std::string(text) : printableLines(text);
    std::vector<Stretch> stretches;
    char32_t previous = 0;
    for (std::string_view rest = valid; !rest.empty();) {
        const std::string_view from = rest;
        const char32_t code = takeCharacter(rest);
        if (stretches.empty() || stretches.back().hidden != isHidden(code))
            stretches.push_back({"", isHidden(code)});
        std::string& shown = stretches.back().text;
        if (spellsALetter(code)) {
            if (spellsALetter(previous))
                shown.pop_back();
            else
                shown += "[hidden: ";
            shown += {static_cast<char>(code - firstTag), ']'};
        } else {
            shown += isHidden(code) ? escapeOf(code) : from.substr(0, from.size() - rest.size());
        }
        previous = code;
    }
    return stretches;
}

std::string revealed(std::string_view text)
{
    std::string shown;
    for (const Stretch& stretch : stretchesOf(text))
        shown += stretch.text;
    return shown;
}

size_t countHidden(std::string_view json)
{
    size_t count = 0;
    for (char32_t previous = 0; !json.empty();) {
        const char32_t code = takeCharacter(json);
        // Canonical JSON has these escapes for controls alone.
        const bool hidden = code == '\\' && !json.empty()
                                ? contains(std::u32string_view(U"ubf"), takeCharacter(json))
                                : isHidden(code) && !isOrdinaryUse(previous, code);
        count += hidden ? 1 : 0;
        previous = code;
    }
    return count;
}

} // namespace mayfly::mcp
