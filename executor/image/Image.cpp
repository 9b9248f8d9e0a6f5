#include "image/Image.h"

#include "base/Json.h"
#include "base/Sha256.h"

namespace mayfly {

std::string ImageDescription::digest() const
{
    return "sha256:" + sha256Hex(json::encode(*this));
}

std::string ImageDescription::versionOf(Runtime runtime) const
{
    static const std::map<Runtime, std::string> providers{
        {Runtime::Python, "python3"}, {Runtime::Node, "nodejs"}, {Runtime::Shell, "bash"}};
    const auto package = providers.contains(runtime) ? packages.find(providers.at(runtime)) : packages.end();
    if (package == packages.end())
        return std::string(nameOf(runtime));
    // Without Debian's epoch and revision.
    const std::string version = package->second.substr(package->second.find(':') + 1);
    return fmt::format("{} {}", nameOf(runtime), version.substr(0, version.find_first_of("-+~")));
}

} // namespace mayfly
