#pragma once

#include "base/Files.h"
#include "policy/Runtime.h"
#include "trust/KeyRing.h"

#include <map>
#include <memory>

namespace mayfly {

/// The files of an image, which are also their names in a jail.
namespace image_part {
inline const std::string root = "root.erofs";
inline const std::string kernel = "kernel";
inline const std::string modules = "modules.cpio";
inline const std::array all{root, kernel, modules};
/// Beside them: the signed description and, in an export, the public key that signed it.
inline const std::string description = "image.jws";
inline const std::string signer = "signer.pub";
} // namespace image_part

/// As os-release names it. Empty where an image does not say.
struct OperatingSystem {
    std::string id;
    std::string version;
    std::string codename;
    MAYFLY_FIELDS(id, version, codename)

    /// "Debian 13".
    [[nodiscard]] std::string inWords() const;
};

enum class PackageType { Deb, Apk };

constexpr auto namesOf(PackageType)
{
    return std::to_array<std::string_view>({"deb", "apk"});
}

struct PackageDetail {
    std::string architecture;
    /// The source package, which is what advisories name.
    std::string source;
    MAYFLY_FIELDS(architecture, source)
};

/// The container image that a root filesystem came from, and the image that lent it a kernel.
struct ContainerOrigin {
    std::string file;
    std::string createdAt;
    std::string kernelImage;
    std::string kernelPackage;
    std::string kernelVersion;
    MAYFLY_FIELDS(file, createdAt, kernelImage, kernelPackage, kernelVersion)
};

/// The first descriptions ended at `packages`. The other members' defaults are what held for those images.
struct ImageDescription {
    static constexpr std::string_view jwsType = "mayfly.image.v1";
    static constexpr std::string_view defaultName = "default";

    std::string builtAt;
    /// The SHA-256 of each file.
    std::map<std::string, std::string> parts;
    /// The version of each package.
    std::map<std::string, std::string> packages;
    std::map<std::string, PackageDetail> packageDetails;
    PackageType packageType = PackageType::Deb;
    OperatingSystem system{"debian", "13", "trixie"};
    /// The path of each one that the image has.
    std::map<std::string, std::string> interpreters{{"bash", "/usr/bin/bash"},
                                                    {"node", "/usr/bin/node"},
                                                    {"python3", "/usr/bin/python3"},
                                                    {"sh", "/usr/bin/sh"}};
    /// A label, which an image shares with its rebuilds.
    std::string name{defaultName};
    std::vector<std::string> extraPackages;
    /// The digest of the image that this one is a rebuild of.
    std::optional<std::string> replaces;
    std::optional<ContainerOrigin> container;
    MAYFLY_FIELDS(builtAt, parts, packages, packageDetails, packageType, system, interpreters, name,
                  extraPackages, replaces, container)

    /// "python 3.13.5".
    [[nodiscard]] std::string versionOf(Runtime runtime) const;
    Result<std::string> pathOf(std::string_view interpreter) const;

    /// Since it was built or, for a container image, created.
    [[nodiscard]] std::optional<int64_t> ageInDays() const;
    /// "Debian 13, 180 packages, with gcc and git".
    [[nodiscard]] std::string contentsInWords() const;
    /// A sentence on the scripts that cannot run on it. Empty if all can.
    [[nodiscard]] std::string shortcomings() const;
};

/// A description that a trusted key signed.
struct SignedImage {
    /// What a policy pins: "sha256:" and the digest of `payload`, whoever signs it.
    std::string digest;
    ImageDescription description;
    /// The bytes that were signed. Encoding the description again need not give them.
    std::string payload;
    std::string token;

    static Result<SignedImage> verify(std::string_view token, const KeyRing& authors);
};

/// An image whose files have been checked too. It cannot be removed while a copy of this exists.
struct Image : SignedImage {
    Path folder;
    std::shared_ptr<const Fd> inUse;
};

bool isImageDigest(std::string_view text);

/// Whether `word` is the first six or more digits of the digest, with or without "sha256:".
bool abbreviates(std::string_view word, std::string_view digest);

/// "sha256:" and twelve digits.
std::string shortDigest(std::string_view digest);

} // namespace mayfly
