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

    /// Refuses an image that is not exactly the pinned one. A file that changed on disk is hashed again.
    Result<Image> open(const std::string& digest);

    /// An empty folder in which to put a new image's parts. It replaces what an interrupted build left.
    Result<Path> makeDraft() const;

    /// Signs the draft's description and moves the draft into place. Gives the digest.
    Result<std::string> adopt(const Path& draft, const ImageDescription& description,
                              const PrivateKey& authoringKey) const;

private:
    Status checkPart(const Path& file, const std::string& sha256);

    Path m_folder;
    KeyRing m_authors;
    std::mutex m_mutex;
    /// For each file, its inode, size and times when it last had the right digest.
    std::map<Path, std::string> m_hashedAs;
};

} // namespace mayfly
