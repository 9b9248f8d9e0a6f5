#include "image/Shelf.h"

#include "base/Sha256.h"
#include "image/Image.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {

std::vector<std::string> Shelf::digests() const
{
    std::vector<std::string> digests;
    for (const std::string& name : listFolder(m_folder).value_or(std::vector<std::string>())) {
        if (isSha256Hex(name))
            digests.push_back("sha256:" + name);
    }
    return digests;
}

int64_t Shelf::bytesOf(const std::string& digest) const
{
    int64_t bytes = 0;
    for (const std::string& part : m_kind.parts) {
        struct stat status {};
        if (stat((folderOf(digest) / part).c_str(), &status) == 0)
            bytes += status.st_size;
    }
    return bytes;
}

Result<Fd> Shelf::holdAlone(const std::string& digest) const
{
    TRY(checkInstalled(digest));
    Fd lock = TRY(openFile(folderOf(digest)));
    // A run lets go a moment after its client has heard of its end.
    if (!TRY(takeLock(lock.get(), Sharing::Alone, 1s)))
        return refuse("{} is in use, by {}", titleOf(digest), m_kind.users)
            .withCure("Try again when that has ended.");
    return lock;
}

Status Shelf::remove(const std::string& digest, const Fd&) const
{
    return removeTree(folderOf(digest));
}

Path Shelf::folderOf(const std::string& digest) const
{
    return m_folder / digest.substr(digest.find(':') + 1);
}

Status Shelf::readDescription(const std::string& digest,
                              const std::function<Result<std::string>(std::string_view)>& verify) const
{
    TRY(checkInstalled(digest));
    const auto verified = [&]() -> Status {
        if (TRY(verify(TRY(readFile(folderOf(digest) / m_kind.description)))) != digest)
            return refuse("its description differs from the pinned digest");
        return {};
    };
    return verified().during(titleOf(digest)).withCure(m_kind.cure);
}

Status Shelf::writeDescription(const std::string& digest, const std::string& token) const
{
    return replaceFile(folderOf(digest) / m_kind.description, token + "\n");
}

Result<std::shared_ptr<const Fd>> Shelf::holdOpen(const std::string& digest) const
{
    TRY(checkInstalled(digest));
    Fd lock = TRY(openFile(folderOf(digest)));
    if (!TRY(takeLock(lock.get(), Sharing::Shared, 10s)))
        return fail("{} is being removed", titleOf(digest));
    return std::make_shared<const Fd>(std::move(lock));
}

Status Shelf::checkParts(const std::string& digest, std::map<std::string, std::string> sha256ByPart)
{
    for (const std::string& part : m_kind.parts)
        TRY(checkPart(folderOf(digest) / part, sha256ByPart[part])
                .during(titleOf(digest))
                .withCure(m_kind.cure));
    return {};
}

Status Shelf::put(const std::string& digest, const std::string& token, const Filler& fill) const
{
    TRY(makeFolders(m_folder));
    const Fd lock = TRY(openFile(m_folder));
    if (!TRY(takeLock(lock.get(), Sharing::Alone, 2min)))
        return fail("another {} is being saved", m_kind.noun);
    // There is one draft, so each clears away what an interrupted one left.
    const Path draft = m_folder / "draft";
    const auto save = [&]() -> Status {
        TRY(removeTree(draft));
        TRY(makeFolders(draft));
        TRY(fill(draft));
        TRY(replaceFile(draft / m_kind.description, token + "\n"));
        if (isPresent(folderOf(digest)))
            TRY(remove(digest, TRY(holdAlone(digest))));
        return moveIntoPlace(draft, folderOf(digest));
    };
    Status saved = save();
    std::ignore = removeTree(draft);
    return saved;
}

std::string Shelf::titleOf(const std::string& digest) const
{
    return fmt::format("the {} {}", m_kind.noun, shortDigest(digest));
}

Status Shelf::checkInstalled(const std::string& digest) const
{
    if (!contains(digests(), digest))
        return refuse("{} is not installed", titleOf(digest)).withCure(m_kind.cure);
    return {};
}

Status Shelf::checkPart(const Path& file, const std::string& sha256)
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

Status saveParts(const std::map<std::string, Fd>& parts, const Path& folder)
{
    for (const auto& [name, content] : parts) {
        const Path destination = folder / name;
        const Fd file = TRY(openFile(destination, O_WRONLY | O_CREAT | O_EXCL, 0444));
        TRY(TRY(FileRange::whole(content.get())).copyTo(file.get()).during(destination.native()));
        TRY(checked(fsync(file.get()), "save " + destination.native()));
    }
    return {};
}

} // namespace mayfly
