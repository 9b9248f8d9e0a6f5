#include "base/Text.h"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <charconv>
#include <numeric>

namespace mayfly {
namespace {

struct Character {
    char32_t code;
    size_t length;
};

size_t announcedLength(char lead)
{
    return std::countl_one(static_cast<unsigned char>(lead));
}

std::optional<Character> firstCharacter(std::string_view bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    const size_t length = announcedLength(bytes.front());
    if (length == 0)
        return Character{lead, 1};
    if (length == 1 || length > 4 || length > bytes.size())
        return std::nullopt;
    char32_t code = lead & (0x7fU >> length);
    for (const char next : bytes.substr(1, length - 1)) {
        if (announcedLength(next) != 1)
            return std::nullopt;
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3fU);
    }
    constexpr std::array<char32_t, 3> smallest{0x80, 0x800, 0x10000};
    if (code < smallest.at(length - 2) || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return std::nullopt;
    return Character{code, length};
}

bool isControl(char32_t code)
{
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || code == 0x061c || code == 0x200e ||
           code == 0x200f || (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

std::string escapeExcept(std::string_view bytes, std::string_view kept)
{
    std::string text;
    while (!bytes.empty()) {
        const auto character = firstCharacter(bytes);
        const size_t length = character ? character->length : 1;
        if (character && (!isControl(character->code) || contains(kept, bytes.front())))
            text += bytes.substr(0, length);
        else if (length == 1)
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
        else
            text += fmt::format("\\u{:04x}", static_cast<uint32_t>(character->code));
        bytes.remove_prefix(length);
    }
    return text;
}

size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t column = 1; column < row.size(); ++column) {
            const size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string printable(std::string_view bytes)
{
    return escapeExcept(bytes, "");
}

std::string printableLines(std::string_view bytes)
{
    return escapeExcept(bytes, "\n\t");
}

std::string printableJson(std::string_view json)
{
    // JSON escapes C0 controls itself, and the \u escapes added here mean the same to a parser. DEL alone
    // would get \x.
    std::string text;
    for (const char byte : json)
        text += byte == '\x7f' ? "\\u007f" : std::string(1, byte);
    return printableLines(text);
}

bool isUtf8(std::string_view bytes)
{
    while (!bytes.empty()) {
        const auto character = firstCharacter(bytes);
        if (!character)
            return false;
        bytes.remove_prefix(character->length);
    }
    return true;
}

size_t incompleteUtf8Tail(std::string_view bytes)
{
    for (size_t tail = 1; tail <= std::min<size_t>(3, bytes.size()); ++tail) {
        const size_t length = announcedLength(bytes[bytes.size() - tail]);
        if (length != 1)
            return length > tail && length <= 4 ? tail : 0;
    }
    return 0;
}

std::string toHex(std::string_view bytes)
{
    std::string hex;
    for (const char byte : bytes)
        hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return hex;
}

std::vector<std::string> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string> parts;
    for (size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const size_t end = text.find_first_of(separators, start);
        parts.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::string nulTerminatedWords(const std::vector<std::string>& words)
{
    return words.empty() ? "" : join(words, {"\0", 1}) + '\0';
}

std::string joinFirst(const std::vector<std::string>& parts, size_t most)
{
    if (parts.size() <= most)
        return join(parts);
    const std::vector first(parts.begin(), parts.begin() + static_cast<ptrdiff_t>(most));
    return fmt::format("{} and {} more", join(first), parts.size() - most);
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    const size_t start = text.find_first_not_of(space);
    return start == std::string_view::npos ? ""
                                           : text.substr(start, text.find_last_not_of(space) - start + 1);
}

std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::optional<int64_t> parseInteger(std::string_view text)
{
    int64_t value = 0;
    const auto [end, problem] = std::from_chars(text.begin(), text.end(), value);
    if (problem != std::errc() || end != text.end())
        return std::nullopt;
    return value;
}

std::string sizeInWords(int64_t bytes)
{
    for (const auto& [unit, name] : {std::pair{gib, "GiB"}, {mib, "MiB"}, {kib, "KiB"}}) {
        if (bytes >= unit && bytes % unit == 0)
            return fmt::format("{} {}", bytes / unit, name);
        if (bytes >= unit)
            return fmt::format("{:.1f} {}", static_cast<double>(bytes) / static_cast<double>(unit), name);
    }
    return bytes == 1 ? "1 byte" : fmt::format("{} bytes", bytes);
}

std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates)
{
    const std::string lower = lowerCase(word);
    std::optional<std::string> closest;
    size_t best = 3;
    for (const std::string& candidate : candidates) {
        const size_t distance = candidate.starts_with(lower + "_") ? 2 : editDistance(lower, candidate);
        if (distance < best) {
            best = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace mayfly
