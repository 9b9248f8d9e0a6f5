#include "imaging/SecurityUpdates.h"

#include "base/MemoryFile.h"
#include "base/Programs.h"
#include "image/Stanzas.h"
#include "imaging/Utility.h"

#include <cstdlib>
#include <memory>

namespace mayfly {
namespace {

/// An imported image's list of packages is anyone's text.
std::string dpkgStatusOf(const ImageDescription& image)
{
    std::string status;
    for (const auto& [name, version] : image.packages) {
        if (isDebianPackageName(name) && printable(version) == version)
            status +=
                fmt::format("Package: {}\nStatus: install ok installed\nArchitecture: amd64\nVersion: {}\n\n",
                            name, version);
    }
    return status;
}

/// A system for apt to take as its own, so that the host's sources, pins and hooks play no part.
Status makeAptRoot(const Path& root, const std::string& sourceLine, const std::string& dpkgStatus)
{
    for (const char* folder : {"etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/lib/apt/lists/partial",
                               "var/cache/apt/archives/partial"})
        TRY(makeFolders(root / folder, 0755));
    TRY(writeFile(root / "etc/apt/sources.list", sourceLine + "\n", 0600));
    TRY(writeFile(root / "status", dpkgStatus));
    return writeFile(root / "apt.conf", fmt::format(R"(Dir "{0}"; Dir::State::status "{0}/status";
APT::Architecture "amd64"; APT::Architectures "amd64"; Acquire::Languages "none"; Acquire::Retries "0";
)",
                                                    root.native()));
}

Result<std::string> askApt(const Path& root, std::string_view program, std::vector<std::string> arguments,
                           int cancelFd)
{
    Fd printed = TRY(makeMemoryFile("printed"));
    Command command{TRY(systemProgram(program, "apt")), std::move(arguments), environmentForApt()};
    command.environment.push_back("APT_CONFIG=" + (root / "apt.conf").native());
    TRY(runUtility(std::move(command), TRY(duplicate(printed.get())), cancelFd));
    return readFile(pathOfFd(printed.get()), 64 * mib);
}

/// Each package's newest version, which is the installed one unless the archive has a newer.
Result<std::string> candidatesOf(const std::string& sourceLine, const std::string& dpkgStatus, int cancelFd)
{
    std::string root = "/tmp/mayfly-apt.XXXXXX";
    if (!mkdtemp(root.data()))
        return failErrno("cannot make a folder in /tmp");
    const std::shared_ptr<void> removal(nullptr, [&](void*) { std::ignore = removeTree(root); });
    TRY(makeAptRoot(root, sourceLine, dpkgStatus));
    // Otherwise an archive that is out of reach would read as one with no updates.
    TRY(askApt(root, "apt-get", {"update", "--error-on=any"}, cancelFd)
            .withCure("Check the network, or name a mirror of Debian's security archive."));
    return askApt(root, "apt-cache", {"show", "--no-all-versions", "?installed"}, cancelFd);
}

} // namespace

Result<std::vector<SecurityUpdate>> pendingSecurityUpdates(const ImageDescription& image,
                                                           const Mirrors& mirrors, const Errand& errand)
{
    TRY(mirrors.validate());
    const std::string dpkgStatus = dpkgStatusOf(image);
    if (image.system.id != "debian" || !isDebianPackageName(image.system.codename) || dpkgStatus.empty())
        return refuse("the image {} holds no packages of a Debian release, and only those can be checked",
                      image.name)
            .withCure("Give its SBOM to a vulnerability scanner.");

    errand.tell("Asking Debian's security archive");
    const std::string candidates =
        TRY(candidatesOf(mirrors.ofSecurityUpdates(image.system.codename), dpkgStatus, errand.cancelFd));
    std::vector<SecurityUpdate> updates;
    for (Stanza& candidate : readStanzas(candidates)) {
        const auto installed = image.packages.find(candidate["Package"]);
        if (installed != image.packages.end() && installed->second != candidate["Version"])
            updates.push_back({installed->first, installed->second, printable(candidate["Version"])});
    }
    std::ranges::sort(updates, {}, &SecurityUpdate::package);
    return updates;
}

} // namespace mayfly
