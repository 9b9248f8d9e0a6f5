#include "cli/TerminalFilter.h"

#include "base/Text.h"

#include <utility>

namespace mayfly::cli {
namespace {

constexpr std::string_view introducer = "\x1b[";
constexpr size_t longestColour = 64;

/// The length of the colour sequence that `text` begins with: zero if it is something else, empty if it is
/// too early to say.
std::optional<size_t> colourLength(std::string_view text)
{
    if (introducer.starts_with(text))
        return std::nullopt;
    const size_t end = std::min(text.find_first_not_of("0123456789;:", introducer.size()), text.size());
    if (!text.starts_with(introducer) || end >= longestColour)
        return 0;
    if (end == text.size())
        return std::nullopt;
    return text[end] == 'm' ? end + 1 : 0;
}

} // namespace

std::string TerminalFilter::pass(std::string_view bytes)
{
    m_held += bytes;
    std::string_view rest = std::string_view(m_held).substr(0, m_held.size() - incompleteUtf8Tail(m_held));
    std::string shown;
    while (!rest.empty()) {
        const std::optional<size_t> colour = colourLength(rest);
        if (!colour)
            break;
        const bool asItIs = *colour > 0 || rest.front() == '\r';
        const std::string_view piece =
            rest.substr(0, asItIs ? std::max<size_t>(*colour, 1) : rest.find_first_of("\x1b\r", 1));
        shown += asItIs ? std::string(piece) : printableLines(piece);
        m_coloured = m_coloured || *colour > 0;
        m_midLine = *colour > 0 ? m_midLine : !piece.ends_with('\n');
        rest.remove_prefix(piece.size());
    }
    m_held.erase(0, rest.data() - m_held.data());
    return shown;
}

std::string TerminalFilter::finish()
{
    const bool needsLineEnd = std::exchange(m_midLine, false) || !m_held.empty();
    return printable(std::exchange(m_held, {})) + (std::exchange(m_coloured, false) ? "\x1b[0m" : "") +
           (needsLineEnd ? "\n" : "");
}

} // namespace mayfly::cli
