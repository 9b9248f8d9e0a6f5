#include "image/ImageFolder.h"

#include "trust/Jws.h"

namespace mayfly {

ImageFolder::ImageFolder(Path folder, KeyRing authors)
    : Shelf(std::move(folder),
            {"image",
             image_part::description,
             {image_part::all.begin(), image_part::all.end()},
             "a run or an export",
             "`mayfly image import` installs an exported copy; `mayfly init` builds a new default image."})
    , m_authors(std::move(authors))
{
}

Result<SignedImage> ImageFolder::describe(const std::string& digest) const
{
    SignedImage image;
    TRY(readDescription(digest, [&](std::string_view token) -> Result<std::string> {
        image = TRY(SignedImage::verify(token, m_authors));
        return image.digest;
    }));
    return image;
}

Result<Image> ImageFolder::open(const std::string& digest)
{
    auto inUse = TRY(holdOpen(digest));
    Image image{TRY(describe(digest)), folderOf(digest), std::move(inUse)};
    TRY(checkParts(digest, image.description.parts));
    return image;
}

Status ImageFolder::signAnew(const SignedImage& image, const PrivateKey& key) const
{
    return writeDescription(image.digest, jws::signPayload(image.payload, ImageDescription::jwsType, key));
}

} // namespace mayfly
