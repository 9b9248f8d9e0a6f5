#pragma once

#include "image/Image.h"
#include "trust/KeyRing.h"

#include <mutex>

namespace mayfly {

/// A folder for each image, named by its digest, with its parts and its signed description.
class ImageFolder {
public:
    ImageFolder(Path folder, KeyRing authors)
        : m_folder(std::move(folder))
        , m_authors(std::move(authors))
    {
    }

    [[nodiscard]] std::vector<std::string> digests() const;
    [[nodiscard]] int64_t bytesOf(const std::string& digest) const;

    /// Checks the description, and not the files.
    Result<SignedImage> describe(const std::string& digest) const;

    /// Refuses an image that is not exactly the pinned one. A file that changed on disk is hashed again.
    Result<Image> open(const std::string& digest);

    /// `fill` puts the parts into an empty folder. The image appears whole or not at all, in place of any
    /// earlier copy.
    Status add(const SignedImage& image, const std::function<Status(const Path&)>& fill) const;

    /// The digest stays the same.
    Status signAnew(const SignedImage& image, const PrivateKey& key) const;

    /// Refused while any process has the image open. Nobody can open it while the descriptor lasts.
    Result<Fd> holdAlone(const std::string& digest) const;
    Status remove(const std::string& digest, const Fd& heldAlone) const;

private:
    [[nodiscard]] Path folderOf(const std::string& digest) const;
    Status checkInstalled(const std::string& digest) const;
    Status checkPart(const Path& file, const std::string& sha256);

    Path m_folder;
    KeyRing m_authors;
    std::mutex m_mutex;
    /// For each file, its inode, size and times when it last had the right digest.
    std::map<Path, std::string> m_hashedAs;
};

} // namespace mayfly
