#include "policy/Policy.h"

#include "base/Json.h"
#include "base/Time.h"
#include "policy/Validation.h"

namespace mayfly {
namespace {

constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

} // namespace

Result<Policy> Policy::parse(std::string_view text)
{
    TRY(refusalFor(problemsIn(text)));
    return json::decode<Policy>(text);
}

Status Policy::validate() const
{
    return refusalFor(problemsIn(json::encode(*this)));
}

Status Policy::checkNotExpired() const
{
    if (expires && parseTimestamp(*expires).value_or(WallTime()) <= std::chrono::system_clock::now())
        return refuse("it expired at {}", *expires).withCure("Sign a higher version with a later date.");
    return {};
}

Status checkName(std::string_view what, std::string_view name)
{
    constexpr std::string_view punctuation = "._:-";
    const auto allowed = [&](char letter) {
        return contains(wordCharacters, letter) || contains(punctuation, letter);
    };
    if (name.empty() || name.size() > 64 || contains(punctuation, name.front()) ||
        !std::ranges::all_of(name, allowed))
        return refuse(
            "{} must be 1 to 64 letters, digits and ._:- and begin with a letter or digit, not \"{}\"", what,
            name.substr(0, 80));
    return {};
}

bool isVariableName(std::string_view name)
{
    return !name.empty() && name.find_first_not_of(wordCharacters) == std::string_view::npos &&
           (name.front() < '0' || name.front() > '9');
}

bool isCovered(std::string_view wanted, const std::vector<std::string>& patterns)
{
    return std::ranges::any_of(patterns, [&](std::string_view pattern) {
        return pattern.ends_with('*') ? wanted.starts_with(pattern.substr(0, pattern.size() - 1))
                                      : wanted == pattern;
    });
}

} // namespace mayfly
