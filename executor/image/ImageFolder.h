#pragma once

#include "image/Image.h"
#include "image/Shelf.h"
#include "trust/KeyRing.h"

namespace mayfly {

class ImageFolder : public Shelf {
public:
    ImageFolder(Path folder, KeyRing authors);

    /// Checks the description, and not the files.
    Result<SignedImage> describe(const std::string& digest) const;

    /// Refuses an image that is not exactly the pinned one.
    Result<Image> open(const std::string& digest);

    Status add(const SignedImage& image, const Filler& fill) const
    {
        return put(image.digest, image.token, fill);
    }

    /// The digest stays the same.
    Status signAnew(const SignedImage& image, const PrivateKey& key) const;

private:
    KeyRing m_authors;
};

} // namespace mayfly
