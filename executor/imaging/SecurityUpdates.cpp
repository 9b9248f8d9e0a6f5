#include "imaging/SecurityUpdates.h"

#include "image/Stanzas.h"
#include "imaging/Apt.h"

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
    const Apt apt = TRY(Apt::make({mirrors.ofSecurityUpdates(image.system.codename)}, dpkgStatus));
    TRY(apt.fetchIndexes(errand.cancelFd)
            .withCure("Check the network, or name a mirror of Debian's security archive."));
    const std::string candidates = TRY(apt.newestOfInstalled(errand.cancelFd));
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
