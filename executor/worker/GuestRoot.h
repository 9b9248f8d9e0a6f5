#pragma once

#include "image/Image.h"

namespace mayfly {

/// An unpacked root filesystem of anyone's making. Its links are followed as the guest will follow them, so
/// none leads outside it.
class GuestRoot {
public:
    /// Gives it what the guest init mounts over, and takes away set-id bits.
    static Result<GuestRoot> prepare(const Path& folder);

    /// Its system, packages and interpreters. `searchPath` is its own PATH, if it has one.
    Result<ImageDescription> describe(std::string_view searchPath) const;

private:
    Result<Fd> open(const Path& path, int flags) const;
    /// Empty unless it is a regular file.
    Result<std::string> contentOf(const Path& path, int64_t most) const;
    /// Removes whatever is there. Gives the folder that held it.
    Result<Fd> vacate(const Path& path) const;
    Status makeFolder(const Path& path) const;
    Status replace(const Path& path, std::string_view content) const;
    [[nodiscard]] bool isProgram(const Path& path) const;
    Status listPackages(ImageDescription& description) const;

    Fd m_root;
};

} // namespace mayfly
