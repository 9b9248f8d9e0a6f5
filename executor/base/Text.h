#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mayfly {

inline constexpr int64_t kib = 1024;
inline constexpr int64_t mib = 1024 * kib;
inline constexpr int64_t gib = 1024 * mib;

inline constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// Any bytes as one line of valid UTF-8 that cannot act on a terminal or reorder the text around it:
/// controls, direction changes and invalid sequences become escapes such as \x1b and \u202e.
std::string printable(std::string_view bytes);

/// Like `printable`, but keeps line feeds and tabs.
std::string printableLines(std::string_view bytes);

/// Like `printableLines`, for JSON, whose meaning it keeps.
std::string printableJson(std::string_view json);

bool isUtf8(std::string_view bytes);

/// How many bytes at the end begin a UTF-8 sequence that the next chunk of a stream may complete.
size_t incompleteUtf8Tail(std::string_view bytes);

std::string toHex(std::string_view bytes);

/// The parts between separators, without the empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Each word followed by a NUL byte: how commands and environments are hashed and kept.
std::string nulTerminatedWords(const std::vector<std::string>& words);

/// "a, b, c and 17 more".
std::string joinFirst(const std::vector<std::string>& parts, size_t most);
std::string_view trimmed(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
std::string lowerCase(std::string_view text);
std::optional<int64_t> parseInteger(std::string_view text);

/// "512 bytes", "1.5 MiB".
std::string sizeInWords(int64_t bytes);

/// The candidate that `word` is most likely a misspelling of.
std::optional<std::string> closestWord(std::string_view word, const std::vector<std::string>& candidates);

template <class Range, class Value>
bool contains(const Range& range, const Value& value)
{
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

inline bool mentions(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

} // namespace mayfly
