#pragma once

#include "image/Image.h"
#include "payload/Launch.h"
#include "records/RunResult.h"

namespace mayfly {

/// The files of a layer.
namespace layer_part {
inline const std::string files = "layer.erofs";
inline const std::string sbom = "sbom.json";
} // namespace layer_part

enum class Ecosystem { Npm, Pip };

constexpr auto namesOf(Ecosystem)
{
    return std::to_array<std::string_view>({"npm", "pip"});
}

constexpr Runtime runtimeOf(Ecosystem ecosystem)
{
    return ecosystem == Ecosystem::Npm ? Runtime::Node : Runtime::Python;
}

/// A package with all that it depends on, installed and ready to mount.
struct LayerDescription {
    static constexpr std::string_view jwsType = "mayfly.layer.v1";

    std::string name;
    std::string version;
    Ecosystem ecosystem{};
    /// Where it was downloaded from, or the name of the file or folder.
    std::string source;
    /// Of that download or file, or of the folder's list of dependencies: "sha512:" or the like, and digits.
    std::string integrity;
    int64_t packages = 0;
    int64_t bytes = 0;
    std::map<std::string, Launch> commands;
    /// As in "node 20.19.2".
    std::string builtFor;
    std::string builtAt;
    /// The SHA-256 of each file.
    std::map<std::string, std::string> parts;
    std::string fetchRun;
    std::string buildRun;
    /// Those of the build.
    std::vector<Finding> findings;
    MAYFLY_FIELDS(name, version, ecosystem, source, integrity, packages, bytes, commands, builtFor, builtAt,
                  parts, fetchRun, buildRun, findings)

    /// "name@version".
    [[nodiscard]] std::string title() const { return name + "@" + version; }
    [[nodiscard]] std::vector<std::string> commandNames() const;

    /// The command that was chosen or, where that is evident, the main one.
    Result<Launch> launchOf(const std::optional<std::string>& chosen) const;

    /// Refuses an image whose interpreter could not load what was built.
    Status checkFits(const ImageDescription& image) const;

    /// Adds the variables by which an interpreter finds the packages, and a shell the commands.
    void extend(std::vector<std::string>& environment) const;
};

/// A description that a trusted key signed.
struct SignedLayer {
    /// "sha256:" and the digest of `payload`, whoever signs it.
    std::string digest;
    LayerDescription description;
    std::string payload;
    std::string token;

    static Result<SignedLayer> verify(std::string_view token, const KeyRing& authors);

    /// As a manifest names it.
    [[nodiscard]] FileDigest ref() const
    {
        return {description.title(), description.bytes, digest.substr(digest.find(':') + 1)};
    }
};

/// A layer whose files have been checked too. It cannot be removed while a copy of this exists.
struct Layer : SignedLayer {
    Path folder;
    std::shared_ptr<const Fd> inUse;
};

} // namespace mayfly
