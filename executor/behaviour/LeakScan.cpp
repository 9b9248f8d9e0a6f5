#include "behaviour/LeakScan.h"

#include "base/Text.h"
#include "trust/Base64.h"

#include <array>
#include <charconv>
#include <cstring>

namespace mayfly::behaviour {
namespace {

constexpr size_t stretchBytes = 15;
constexpr size_t longestNeedle = 2 * stretchBytes;
/// A shorter one could turn up by chance.
constexpr size_t shortestNeedle = 14;
constexpr int filterBits = 20;

/// A letter in lower case, a digit, or zero.
constexpr std::array<char, 256> symbolOfByte = [] {
    std::array<char, 256> symbols{};
    for (const char symbol : std::string_view("0123456789abcdefghijklmnopqrstuvwxyz"))
        symbols.at(symbol) = symbols.at(symbol >= 'a' ? symbol - 'a' + 'A' : symbol) = symbol;
    return symbols;
}();

struct Unescaped {
    unsigned char byte = 0;
    /// Zero if the text ends before that can be told.
    size_t length = 0;
};

/// Reads %41, \x41, \u0041, \n and the like. A lone % or \ stands for itself.
Unescaped unescape(std::string_view text)
{
    if (text.size() < 2)
        return {};
    const bool isPercent = text[0] == '%';
    if (!isPercent && mentions("nrt", text.substr(1, 1)))
        return {' ', 2};
    if (!isPercent && text[1] != 'u' && text[1] != 'x')
        return {'\\', 1};
    const size_t length = isPercent ? 3 : text[1] == 'x' ? 4 : 6;
    if (text.size() < length)
        return {};
    unsigned char byte = 0;
    const char* end = text.data() + length;
    const bool isHex = std::from_chars(text.data() + (isPercent ? 1 : 2), end, byte, 16).ptr == end;
    return {byte, isHex ? length : 1};
}

/// Gives how much of `bytes` it has read.
size_t appendSymbols(std::string_view bytes, std::string& symbols)
{
    size_t count = symbols.size();
    symbols.resize(count + bytes.size());
    char* const to = symbols.data();
    size_t at = 0;
    while (at < bytes.size()) {
        Unescaped next{static_cast<unsigned char>(bytes[at]), 1};
        if (next.byte == '%' || next.byte == '\\') [[unlikely]] {
            next = unescape(bytes.substr(at));
            if (next.length == 0)
                break;
        }
        // Without a branch, which binary data would have mispredicted all the time.
        const char symbol = symbolOfByte[next.byte];
        to[count] = symbol;
        count += static_cast<size_t>(symbol != 0);
        at += next.length;
    }
    symbols.resize(count);
    return at;
}

uint64_t beginningOf(const char* symbols)
{
    uint64_t eight = 0;
    std::memcpy(&eight, symbols, sizeof eight);
    return eight;
}

size_t filterSlotOf(uint64_t beginning)
{
    return (beginning * 0x9e3779b97f4a7c15) >> (64 - filterBits);
}

} // namespace

Needles::Needles(const std::vector<Decoy>& decoys)
    : m_mayBegin(decoys.empty() ? 0 : 1 << filterBits)
{
    for (size_t decoy = 0; decoy < decoys.size(); ++decoy) {
        for (const std::string& secret : decoys[decoy].secrets) {
            for (size_t start = 0; start + stretchBytes <= secret.size(); ++start) {
                const std::string stretch = secret.substr(start, stretchBytes);
                add(stretch, {decoy, ""});
                add(toBase64(stretch), {decoy, "base64"});
                add(toHex(stretch), {decoy, "hex"});
            }
        }
    }
}

void Needles::add(std::string_view text, Sighted meaning)
{
    std::string symbols;
    appendSymbols(text, symbols);
    if (symbols.size() < shortestNeedle)
        return;
    const uint64_t beginning = beginningOf(symbols.data());
    m_mayBegin[filterSlotOf(beginning)] = true;
    m_byBeginning.emplace(beginning, std::pair(std::move(symbols), meaning));
}

void Needles::findIn(std::string_view symbols, std::set<Sighted>& found) const
{
    for (size_t at = 0; at + shortestNeedle <= symbols.size(); ++at) {
        const uint64_t beginning = beginningOf(symbols.data() + at);
        if (!m_mayBegin[filterSlotOf(beginning)])
            continue;
        for (auto [needle, end] = m_byBeginning.equal_range(beginning); needle != end; ++needle) {
            if (symbols.substr(at).starts_with(needle->second.first))
                found.insert(needle->second.second);
        }
    }
}

std::set<Sighted> LeakScan::add(std::string_view bytes, const Needles& needles)
{
    std::set<Sighted> found;
    if (needles.empty())
        return found;
    m_unread += bytes;
    m_unread.erase(0, appendSymbols(m_unread, m_symbols));
    needles.findIn(m_symbols, found);
    m_symbols.erase(0, m_symbols.size() - std::min(m_symbols.size(), longestNeedle));
    // Each of a run's connections has a scan.
    m_unread.shrink_to_fit();
    m_symbols.shrink_to_fit();
    return found;
}

} // namespace mayfly::behaviour
