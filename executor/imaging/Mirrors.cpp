#include "imaging/Mirrors.h"

#include "base/Process.h"
#include "base/Programs.h"

namespace mayfly {
namespace {

// The host's own sources will not do as the default: on Ubuntu, for one, they hold no Debian release.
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

std::string cureForMirror(std::string_view complaint)
{
    if (mentions(complaint, "not valid yet") || mentions(complaint, "is expired"))
        return "Either this computer's clock is wrong, or the mirror is out of date. Set the clock, or name "
               "another mirror with --mirror.";
    // NOSPLIT is a network's sign-in page, given in place of the release file.
    if (mentions(complaint, "is not signed") && !mentions(complaint, "NOSPLIT"))
        return "No key that this computer has vouches for the mirror. Update the package "
               "debian-archive-keyring, or name another mirror with --mirror.";
    if (mentions(complaint, "does not have a Release file"))
        return "Debian 13 is not at that address. Give --mirror the URL of the folder that holds dists/.";
    return "Check the network, set http_proxy if it needs a proxy, or name a Debian mirror with --mirror. "
           "`mayfly init --image FILE` needs no network.";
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
