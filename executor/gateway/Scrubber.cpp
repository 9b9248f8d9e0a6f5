#include "gateway/Scrubber.h"

#include "base/Text.h"
#include "trust/Base64.h"

#include <fmt/core.h>

#include <functional>
#include <set>
#include <utility>

namespace mayfly::gateway {
namespace {

std::string escaped(std::string_view text, std::string_view special,
                    const std::function<std::string(char)>& escape)
{
    std::string result;
    for (const char letter : text)
        result += contains(special, letter) ? escape(letter) : std::string(1, letter);
    return result;
}

std::string percentEncoded(std::string_view text, std::string_view spared)
{
    std::string special(text);
    std::erase_if(
        special, [&](unsigned char letter) { return std::isalnum(letter) != 0 || contains(spared, letter); });
    return escaped(text, special, [](char letter) { return "%" + toHex({&letter, 1}); });
}

/// The digits that depend on the secret alone, when `offset` bytes of its first group belong to something
/// else.
std::string base64Core(const std::string& secret, size_t offset, std::string (*encode)(std::string_view))
{
    const size_t first = (offset * 8 + 5) / 6;
    const size_t end = (offset + secret.size()) * 8 / 6;
    return encode(std::string(offset, '\0') + secret).substr(0, end).substr(std::min(first, end));
}

} // namespace

std::vector<std::string> Scrubber::spellingsOf(const std::string& secret)
{
    std::vector<std::string> all{secret, toHex(secret)};
    for (const size_t offset : {0, 1, 2}) {
        all.push_back(base64Core(secret, offset, toBase64));
        all.push_back(base64Core(secret, offset, toBase64Url));
    }
    // Encoders differ in what they leave alone.
    for (const std::string_view spared : {"", "-._", "-._~", "-._~/", "-._*", "-._~!*'()"})
        all.push_back(percentEncoded(secret, spared));
    // JSON. Go, Gson and .NET write some letters as their codes.
    for (const std::string_view coded : {"", "<>&", "<>&'=", "<>&'+`\""}) {
        const auto escape = [&](char letter) {
            return contains(coded, letter) ? "\\u00" + toHex({&letter, 1}) : std::string{'\\', letter};
        };
        for (const char* special : {R"("\)", R"("\/)"})
            all.push_back(escaped(secret, std::string(special).append(coded), escape));
    }

    std::set<std::string> distinct;
    for (const std::string& spelling : all)
        distinct.insert(lowerCase(spelling));
    distinct.erase("");
    return {distinct.begin(), distinct.end()};
}

Scrubber::Scrubber(const std::vector<std::string>& spellings)
    : m_spellings(spellings)
{
    for (const std::string& spelling : spellings)
        m_longest = std::max(m_longest, spelling.size());
}

std::string Scrubber::add(std::string_view bytes)
{
    if (m_spellings.empty())
        return std::string(bytes);
    m_held += bytes;
    m_searched += lowerCase(bytes);
    for (const std::string& spelling : m_spellings) {
        for (size_t at = 0; (at = m_searched.find(spelling, at)) != std::string::npos; ++at)
            m_held.replace(at, spelling.size(), spelling.size(), '*');
    }
    // Holding back only what resembles a secret's beginning would tell the tool when it had guessed one.
    const size_t unfinishedLine = m_searched.size() - (m_searched.rfind('\n') + 1);
    const size_t count = m_held.size() - std::min(unfinishedLine, m_longest - 1);
    std::string released = m_held.substr(0, count);
    m_held.erase(0, count);
    m_searched.erase(0, count);
    return released;
}

std::string Scrubber::finish(std::string_view lastBytes)
{
    const std::string released = add(lastBytes);
    m_searched.clear();
    return released + std::exchange(m_held, {});
}

} // namespace mayfly::gateway
