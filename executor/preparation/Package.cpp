#include "preparation/Package.h"

#include <regex.h>

namespace mayfly {
namespace {

constexpr size_t longestSpecification = 200;

bool matches(const std::string& text, const char* pattern)
{
    regex_t compiled{};
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    const bool found = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
    regfree(&compiled);
    return found;
}

Result<Ecosystem> ecosystemOfFile(const Path& file, std::optional<Ecosystem> said)
{
    const std::string name = lowerCase(file.filename().native());
    if (!matches(name, R"(\.(whl|tgz|zip|tar|tar\.(gz|bz2|xz))$)"))
        return refuse("{} is not a .tgz, a .whl or a source archive", file.native())
            .withCure("For a list of dependencies, give its folder. A script needs no preparation: `mayfly "
                      "run` takes it as it is.");
    return said.value_or(name.ends_with(".tgz") ? Ecosystem::Npm : Ecosystem::Pip);
}

Result<Ecosystem> ecosystemOfFolder(const Path& folder, std::optional<Ecosystem> said)
{
    const bool forNpm = said != Ecosystem::Pip && isPresent(folder / "package.json");
    const bool forPip = said != Ecosystem::Npm &&
                        std::ranges::any_of(std::array{"requirements.txt", "pyproject.toml", "setup.py"},
                                            [&](const char* name) { return isPresent(folder / name); });
    if (forNpm && forPip)
        return refuse("{} has files for both npm and pip", folder.native())
            .withCure(fmt::format("Say npm:{0} or pip:{0}.", folder.native()));
    if (!forNpm && !forPip)
        return refuse("{} does not list what it depends on", folder.native())
            .withCure("npm needs a package.json, and pip a requirements.txt, pyproject.toml or setup.py.");
    return forNpm ? Ecosystem::Npm : Ecosystem::Pip;
}

Result<Package> atPath(const Path& path, std::optional<Ecosystem> said)
{
    std::error_code problem;
    const Path real = std::filesystem::canonical(path, problem);
    if (problem)
        return refuse("cannot read {}: {}", path.native(), problem.message());
    if (std::filesystem::is_directory(real, problem))
        return Package{TRY(ecosystemOfFolder(path, said)), PackageKind::Folder, real};
    return Package{TRY(ecosystemOfFile(path, said)), PackageKind::File, std::filesystem::absolute(path)};
}

/// Only a name and versions pass, since npm and pip would also take an address, an alias or an option here.
Result<Package> named(std::string text, std::optional<Ecosystem> said)
{
    if (!said && text.find_first_of("@=<>[:") == std::string::npos)
        return refuse("there is no file {}, and npm and pip may each have a package of that name", text)
            .withCure(fmt::format("Say npm:{0} or pip:{0}.", text));
    const Ecosystem ecosystem = said.value_or(contains(text, '@') ? Ecosystem::Npm : Ecosystem::Pip);
    // Each is often typed in the other's way.
    const std::string_view foreign = ecosystem == Ecosystem::Npm ? "==" : "@";
    if (const size_t at = text.find(foreign); at != std::string::npos)
        text.replace(at, foreign.size(), ecosystem == Ecosystem::Npm ? "@" : "==");
    const char* const pattern =
        ecosystem == Ecosystem::Npm
            ? R"(^(@[[:alnum:]][[:alnum:]._-]*/)?[[:alnum:]][[:alnum:]._-]*(@[[:alnum:]^~<>=*][[:alnum:].+^~<>=*| -]*)?$)"
            : R"(^[[:alnum:]][[:alnum:]._-]*(\[[[:alnum:]._, -]+\])? *([=<>~!][[:alnum:].*+!=<>~, -]+)?$)";
    if (text.size() > longestSpecification || !matches(text, pattern))
        return refuse("\"{}\" is not the name of a package", text.substr(0, longestSpecification))
            .withCure(
                "Give npm:NAME@VERSION or pip:NAME==VERSION. What is in git or on the web, download first.");
    return Package{ecosystem, PackageKind::Name, std::move(text)};
}

} // namespace

Result<Package> Package::parse(std::string_view text)
{
    std::optional<Ecosystem> said;
    if (text.starts_with("npm:") || text.starts_with("pip:")) {
        said = text.starts_with("npm:") ? Ecosystem::Npm : Ecosystem::Pip;
        text.remove_prefix(text.find(':') + 1);
    }
    const std::string rest(text);
    // After a prefix a bare word is a name, whatever folders there are here.
    const bool isPath = matches(rest, R"(^[./]|^[^:]*\.(whl|tgz|zip|tar|gz|bz2|xz)$|^[^@:]*/)");
    return isPath || (!said && isPresent(rest)) ? atPath(rest, said)
                                                : named(std::string(trimmed(rest)), said);
}

} // namespace mayfly
