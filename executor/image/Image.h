#pragma once

#include "base/Files.h"
#include "policy/Runtime.h"

#include <map>

namespace mayfly {

/// The files of an image, which are also their names in a jail.
namespace image_part {
inline const std::string root = "root.erofs";
inline const std::string kernel = "kernel";
inline const std::string modules = "modules.cpio";
inline const std::array all{root, kernel, modules};
} // namespace image_part

struct ImageDescription {
    static constexpr std::string_view jwsType = "mayfly.image.v1";

    std::string builtAt;
    /// The SHA-256 of each file.
    std::map<std::string, std::string> parts;
    /// The version of each Debian package.
    std::map<std::string, std::string> packages;
    MAYFLY_FIELDS(builtAt, parts, packages)

    /// What a policy pins: "sha256:" and the digest of this description, whoever signs it.
    [[nodiscard]] std::string digest() const;

    /// "python 3.13.5".
    [[nodiscard]] std::string versionOf(Runtime runtime) const;
};

/// An image whose signature and files have been checked.
struct Image {
    std::string digest;
    ImageDescription description;
    Path folder;
    /// The description as it was signed.
    std::string token;
};

} // namespace mayfly
