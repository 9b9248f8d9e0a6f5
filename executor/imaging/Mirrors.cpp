#include "imaging/Mirrors.h"

#include "base/Process.h"
#include "base/Programs.h"

namespace mayfly {
namespace {

constexpr std::string_view debianMirror = "http://deb.debian.org/debian";
constexpr std::string_view debianSecurityMirror = "http://deb.debian.org/debian-security";

std::string sourceLine(std::string_view mirror, std::string_view codename, std::string_view pocket = {})
{
    if (mirror.starts_with("deb "))
        return std::string(mirror);
    return fmt::format("deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] {} {}{} main", mirror,
                       codename, pocket);
}

} // namespace

Status Mirrors::validate() const
{
    for (const std::string& mirror : {main, security}) {
        const bool isUrl = mentions(mirror, ":/") && !contains(mirror, ' ');
        if (!mirror.empty() && (printable(mirror) != mirror || !(isUrl || mirror.starts_with("deb "))))
            return refuse("the mirror \"{}\" is neither a URL nor a line as in sources.list", mirror);
    }
    return {};
}

std::vector<std::string> Mirrors::toBuild(std::string_view codename) const
{
    if (main.empty())
        return {sourceLine(debianMirror, codename), sourceLine(debianMirror, codename, "-updates"),
                ofSecurityUpdates(codename)};
    if (security.empty())
        return {sourceLine(main, codename)};
    return {sourceLine(main, codename), ofSecurityUpdates(codename)};
}

std::string Mirrors::ofSecurityUpdates(std::string_view codename) const
{
    return sourceLine(security.empty() ? debianSecurityMirror : security, codename, "-security");
}

bool isDebianPackageName(std::string_view name)
{
    constexpr std::string_view alphabet = "+-.abcdefghijklmnopqrstuvwxyz0123456789";
    return name.size() >= 2 && name.size() <= 128 && contains(alphabet.substr(3), name.front()) &&
           name.find_first_not_of(alphabet) == std::string_view::npos;
}

std::vector<std::string> environmentForApt()
{
    std::vector<std::string> environment = currentEnvironment();
    // They work as other users, who could not enter a private TMPDIR.
    std::erase_if(environment, [](const std::string& variable) {
        return contains(std::array{"TMPDIR", "PATH", "APT_CONFIG", "LC_ALL"},
                        variable.substr(0, variable.find('=')));
    });
    environment.insert(environment.end(), {fmt::format("PATH={}", systemPath), "LC_ALL=C.UTF-8"});
    return environment;
}

} // namespace mayfly
