#include "image/ImageFolder.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

#include <sys/stat.h>

namespace mayfly {
namespace {

constexpr std::string_view cureForImage =
    "`mayfly image import` installs an exported copy; `mayfly init` builds a new default image.";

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

int64_t ImageFolder::bytesOf(const std::string& digest) const
{
    int64_t bytes = 0;
    for (const std::string& part : image_part::all) {
        struct stat status {};
        if (stat((folderOf(digest) / part).c_str(), &status) == 0)
            bytes += status.st_size;
    }
    return bytes;
}

Result<SignedImage> ImageFolder::describe(const std::string& digest) const
{
    TRY(checkInstalled(digest));
    const auto verified = [&]() -> Result<SignedImage> {
        auto image =
            TRY(SignedImage::verify(TRY(readFile(folderOf(digest) / image_part::description)), m_authors));
        if (image.digest != digest)
            return refuse("its description differs from the pinned digest");
        return image;
    };
    return verified().during("the image " + shortDigest(digest)).withCure(cureForImage);
}

Result<Image> ImageFolder::open(const std::string& digest)
{
    TRY(checkInstalled(digest));
    Fd lock = TRY(openFile(folderOf(digest)));
    if (!TRY(takeLock(lock.get(), Sharing::Shared, 10s)))
        return fail("the image {} is being removed", shortDigest(digest));
    Image image{TRY(describe(digest)), folderOf(digest), std::make_shared<Fd>(std::move(lock))};
    for (const std::string& part : image_part::all)
        TRY(checkPart(image.folder / part, image.description.parts[part])
                .during("the image " + shortDigest(digest))
                .withCure(cureForImage));
    return image;
}

Status ImageFolder::add(const SignedImage& image, const std::function<Status(const Path&)>& fill) const
{
    TRY(makeFolders(m_folder));
    const Fd lock = TRY(openFile(m_folder));
    if (!TRY(takeLock(lock.get(), Sharing::Alone, 2min)))
        return fail("another image is being saved");
    // There is one draft, so each clears away what an interrupted one left.
    const Path draft = m_folder / "draft";
    const auto save = [&]() -> Status {
        TRY(removeTree(draft));
        TRY(makeFolders(draft));
        TRY(fill(draft));
        TRY(replaceFile(draft / image_part::description, image.token + "\n"));
        if (isPresent(folderOf(image.digest)))
            TRY(remove(image.digest, TRY(holdAlone(image.digest))));
        return moveIntoPlace(draft, folderOf(image.digest));
    };
    Status saved = save();
    std::ignore = removeTree(draft);
    return saved;
}

Status ImageFolder::signAnew(const SignedImage& image, const PrivateKey& key) const
{
    return replaceFile(folderOf(image.digest) / image_part::description,
                       jws::signPayload(image.payload, ImageDescription::jwsType, key) + "\n");
}

Result<Fd> ImageFolder::holdAlone(const std::string& digest) const
{
    TRY(checkInstalled(digest));
    Fd lock = TRY(openFile(folderOf(digest)));
    // A run lets go a moment after its client has heard of its end.
    if (!TRY(takeLock(lock.get(), Sharing::Alone, 1s)))
        return refuse("the image {} is in use, by a run or an export", shortDigest(digest))
            .withCure("Try again when that has ended.");
    return lock;
}

Status ImageFolder::remove(const std::string& digest, const Fd&) const
{
    return removeTree(folderOf(digest));
}

Path ImageFolder::folderOf(const std::string& digest) const
{
    return m_folder / digest.substr(digest.find(':') + 1);
}

Status ImageFolder::checkInstalled(const std::string& digest) const
{
    if (!contains(digests(), digest))
        return refuse("the image {} is not installed", shortDigest(digest))
            .withCure(std::string(cureForImage));
    return {};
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

} // namespace mayfly
