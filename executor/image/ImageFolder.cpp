#include "image/ImageFolder.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

#include <sys/stat.h>

namespace mayfly {
namespace {

constexpr std::string_view descriptionFile = "image.jws";

std::string folderNameOf(const std::string& digest)
{
    return digest.substr(digest.find(':') + 1);
}

} // namespace

std::vector<std::string> ImageFolder::digests() const
{
    std::vector<std::string> digests;
    for (const std::string& name : listFolder(m_folder).value_or(std::vector<std::string>())) {
        if (isSha256Hex(name))
            digests.push_back("sha256:" + name);
    }
    return digests;
}

Result<Image> ImageFolder::open(const std::string& digest)
{
    const Path folder = m_folder / folderNameOf(digest);
    const std::string subject = "the image " + digest.substr(0, 19);
    const std::string cure = "`mayfly init` builds a new image and pins the starter policies to it.";
    if (!isPresent(folder))
        return refuse("{} is not installed", subject).withCure(cure);

    const auto verified = [&]() -> Result<Image> {
        const std::string token = TRY(readFile(folder / descriptionFile));
        auto description = TRY(jws::verify<ImageDescription>(trimmed(token), m_authors));
        if (description.digest() != digest)
            return refuse("its description differs from the pinned digest");
        for (const std::string& part : image_part::all)
            TRY(checkPart(folder / part, description.parts[part]));
        return Image{digest, std::move(description), folder, std::string(trimmed(token))};
    };
    return verified().during(subject).withCure(cure);
}

Status ImageFolder::checkPart(const Path& file, const std::string& sha256)
{
    const Fd part = TRY(openFile(file));
    struct stat status {};
    TRY(checked(fstat(part.get(), &status), "examine " + file.native()));
    // Unlike the modification time, the change time cannot be set back.
    const std::string version = fmt::format("{} {} {} {}.{}", status.st_dev, status.st_ino, status.st_size,
                                            status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    const std::scoped_lock lock(m_mutex);
    if (m_hashedAs[file] == version)
        return {};
    if (TRY(sha256Hex(FileRange{part.get(), 0, status.st_size})) != sha256)
        return refuse("{} differs from its pinned digest", file.filename().native());
    m_hashedAs[file] = version;
    return {};
}

Result<Path> ImageFolder::makeDraft() const
{
    Path draft = m_folder / "draft";
    TRY(removeTree(draft));
    TRY(makeFolders(draft));
    return draft;
}

Result<std::string> ImageFolder::adopt(const Path& draft, const ImageDescription& description,
                                       const PrivateKey& authoringKey) const
{
    std::string digest = description.digest();
    TRY(replaceFile(draft / descriptionFile, jws::sign(description, authoringKey) + "\n"));
    TRY(removeTree(m_folder / folderNameOf(digest)));
    TRY(moveIntoPlace(draft, m_folder / folderNameOf(digest)));
    return digest;
}

} // namespace mayfly
