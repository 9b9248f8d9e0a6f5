#include "image/Sbom.h"

#include "image/CycloneDx.h"

namespace mayfly {
namespace {

using cyclonedx::fill;
using cyclonedx::Members;
using cyclonedx::percentEncoded;

/// Scanners match advisories by the distribution and the source package.
std::string packageUrl(const ImageDescription& image, const std::string& name, const std::string& version)
{
    const auto found = image.packageDetails.find(name);
    const PackageDetail detail = found == image.packageDetails.end() ? PackageDetail() : found->second;
    const OperatingSystem& system = image.system;
    std::vector<std::string> qualifiers;
    for (const auto& [key, value] :
         Members{{"arch", detail.architecture},
                 {"distro", system.version.empty() ? system.id : system.id + "-" + system.version},
                 {"upstream", detail.source}}) {
        if (!value.empty())
            qualifiers.push_back(key + "=" + percentEncoded(value));
    }
    return fmt::format("pkg:{}/{}/{}@{}{}{}", nameOf(image.packageType),
                       system.id.empty() ? "unknown" : percentEncoded(system.id), percentEncoded(name),
                       percentEncoded(version), qualifiers.empty() ? "" : "?", join(qualifiers, "&"));
}

void addPackage(json::Writer components, const ImageDescription& image, const std::string& name,
                const std::string& version)
{
    const std::string url = packageUrl(image, name, version);
    fill(components.append(),
         {{"type", "library"}, {"bom-ref", url}, {"name", name}, {"version", version}, {"purl", url}});
}

void addComponents(json::Writer components, const ImageDescription& image)
{
    if (!image.system.id.empty())
        fill(components.append(),
             {{"type", "operating-system"}, {"name", image.system.id}, {"version", image.system.version}});
    for (const auto& [name, version] : image.packages)
        addPackage(components, image, name, version);
    // The kernel that it borrows is Debian's, whatever the rest is.
    if (image.container)
        addPackage(components, {}, image.container->kernelPackage, image.container->kernelVersion);
    for (const auto& [name, sha256] : image.parts) {
        const json::Writer file = fill(components.append(), {{"type", "file"}, {"name", name}});
        cyclonedx::addHash(file, "SHA-256", sha256);
    }
}

} // namespace

std::string sbomOf(const std::string& digest, const ImageDescription& image)
{
    const Members subject{
        {"type", "container"}, {"bom-ref", digest}, {"name", image.name}, {"version", digest}};
    return cyclonedx::document(digest, image.builtAt, subject,
                               [&](json::Writer components) { addComponents(components, image); });
}

} // namespace mayfly
