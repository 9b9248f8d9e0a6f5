#include "behaviour/Noise.h"

#include "base/Text.h"

#include <functional>

namespace mayfly::behaviour {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view hexDigits = "0123456789abcdefABCDEF";
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view alphanumerics = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view pathLetters =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ/._-+@~";

bool hasAnyOf(std::string_view text, std::string_view letters)
{
    return text.find_first_of(letters) != std::string_view::npos;
}

bool hasOnly(std::string_view text, std::string_view letters)
{
    return text.find_first_not_of(letters) == std::string_view::npos;
}

/// Replaces each longest stretch of `letters` with what `rewrite` makes of it.
std::string rewriteRuns(std::string_view text, std::string_view letters,
                        const std::function<std::string(std::string_view)>& rewrite)
{
    std::string result;
    while (!text.empty()) {
        const size_t start = std::min(text.find_first_of(letters), text.size());
        const size_t end = std::min(text.find_first_not_of(letters, start), text.size());
        result += text.substr(0, start);
        result += start < end ? rewrite(text.substr(start, end - start)) : "";
        text.remove_prefix(end);
    }
    return result;
}

/// Digests, tokens, times and the groups of a UUID.
std::string withoutRandomValues(std::string_view text)
{
    const auto markIf = [](bool random, std::string_view run) { return std::string(random ? "*" : run); };
    const std::string noUuids = rewriteRuns(text, "0123456789abcdef-", [&](std::string_view run) {
        return markIf(run.size() >= 36 && std::ranges::count(run, '-') >= 4, run);
    });
    return rewriteRuns(noUuids, alphanumerics, [&](std::string_view run) {
        return markIf((run.size() >= 8 && hasOnly(run, hexDigits)) || run.size() >= 32 ||
                          (run.size() >= 16 && hasAnyOf(run, digits)),
                      run);
    });
}

/// Python's tempfile and mktemp(1) have shapes of their own, and mkstemp(3) ends a name with six letters.
std::string withoutTemporaryName(std::string name)
{
    constexpr size_t ofPython = 11;
    constexpr size_t ofMktemp = 14;
    constexpr size_t ofMkstemp = 6;
    const size_t stem = std::min(name.find('.', 1), name.size());
    if (name.starts_with("tmp") && stem == ofPython)
        return name.replace(0, ofPython, "tmp*");
    if (name.starts_with("tmp.") && name.size() == ofMktemp)
        return "tmp.*";
    for (const size_t end : {name.size(), stem}) {
        const std::string_view tail =
            std::string_view(name).substr(end - std::min(end, ofMkstemp), ofMkstemp);
        if (end > ofMkstemp && hasOnly(tail, alphanumerics) && hasAnyOf(tail.substr(1), capitals))
            return withoutNumbers(name.replace(end - ofMkstemp, ofMkstemp, "*"));
    }
    return withoutNumbers(name);
}

/// "left-pad-1.3.0" becomes "left-pad-*".
std::string withoutVersion(std::string_view name)
{
    return rewriteRuns(name, "0123456789.", [](std::string_view run) {
        return std::string(split(run, ".").size() > 1 ? "*" : run);
    });
}

std::string pathWithoutNoise(std::string_view path)
{
    const auto isBelow = [&](std::initializer_list<std::string_view> folders) {
        return std::ranges::any_of(folders,
                                   [&](std::string_view folder) { return path.starts_with(folder); });
    };
    if (isBelow({"/proc/", "/dev/pts/", "/dev/fd/"}))
        return withoutNumbers(path);
    const bool isTemporary = isBelow({"/tmp/", "/var/tmp/", "/dev/shm/"});
    // A host's address is no version, and comes after two slashes or none.
    const bool isFile = path.starts_with('/') && !path.starts_with("//");
    std::string result;
    for (const std::string& name : split(path, "/")) {
        result += '/';
        result += isTemporary ? withoutTemporaryName(name) : isFile ? withoutVersion(name) : name;
    }
    return result;
}

} // namespace

std::string withoutNoise(std::string_view text, std::string_view tool)
{
    // The tool's name may have any letters, so it goes before the text is cut into paths.
    std::string rest(text);
    const std::string own = "/workspace/input/" + std::string(tool);
    for (size_t at = 0; !tool.empty() && (at = rest.find(own, at)) != std::string::npos; ++at) {
        const std::string_view next = std::string_view(rest).substr(at + own.size(), 1);
        if (next == "/" || !hasAnyOf(next, pathLetters))
            rest.replace(at, own.size(), "/workspace/input/TOOL");
    }
    return withoutRandomValues(rewriteRuns(rest, pathLetters, pathWithoutNoise));
}

std::string targetWithoutNoise(std::string_view target)
{
    const size_t query = std::min(target.find('?'), target.size());
    std::vector<std::string> names = split(target.substr(query), "?&");
    for (std::string& name : names)
        name.resize(std::min(name.find('='), name.size()));
    std::ranges::sort(names);
    return withoutRandomValues(withoutVersion(target.substr(0, query)) + "?" + join(names, "&"));
}

std::string withoutNumbers(std::string_view text)
{
    return rewriteRuns(text, digits, [](std::string_view) { return "#"; });
}

} // namespace mayfly::behaviour
