#include "image/Sbom.h"

#include "base/Json.h"

#include <cctype>

namespace mayfly {
namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

/// Leaves out the empty ones.
json::Writer fill(json::Writer object, const Members& members)
{
    for (const auto& [key, value] : members) {
        if (!value.empty())
            object.member(key).set(value);
    }
    return object;
}

std::string percentEncoded(std::string_view text)
{
    std::string encoded;
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        const bool plain = byte < 0x80 && (std::isalnum(byte) != 0 || mentions(".-_~:", {&each, 1}));
        encoded += plain ? std::string(1, each) : fmt::format("%{:02X}", byte);
    }
    return encoded;
}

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
        fill(file.member("hashes").append(), {{"alg", "SHA-256"}, {"content", sha256}});
    }
}

/// A version 8 UUID, whose bits are the maker's to choose.
std::string serialNumberOf(std::string_view digest)
{
    const std::string_view hex = digest.substr(digest.find(':') + 1);
    return fmt::format("urn:uuid:{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                       hex.substr(17, 3), hex.substr(20, 12));
}

} // namespace

std::string sbomOf(const std::string& digest, const ImageDescription& image)
{
    return json::Writer::document(json::Style::Readable, [&](json::Writer bom) {
        fill(bom,
             {{"bomFormat", "CycloneDX"}, {"specVersion", "1.6"}, {"serialNumber", serialNumberOf(digest)}});
        bom.member("version").set(int64_t{1});
        const json::Writer metadata = fill(bom.member("metadata"), {{"timestamp", image.builtAt}});
        fill(metadata.member("tools").member("components").append(),
             {{"type", "application"}, {"name", "Mayfly"}});
        fill(metadata.member("component"),
             {{"type", "container"}, {"bom-ref", digest}, {"name", image.name}, {"version", digest}});
        addComponents(bom.member("components"), image);
    });
}

} // namespace mayfly
