#include "api/Delivery.h"

#include "base/Random.h"
#include "base/Sha256.h"
#include "evidence/Retention.h"
#include "payload/SafePath.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

bool alreadyHolds(int folder, const std::string& name, const FileDigest& artifact)
{
    struct stat status {};
    if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0 || !S_ISREG(status.st_mode) ||
        status.st_size != artifact.size)
        return false;
    const Fd file(openat(folder, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    return sha256Hex(FileRange{file.get(), 0, artifact.size}).value_or("") == artifact.sha256;
}

/// Takes a name by creating an empty file, which works on every filesystem, unlike a rename that never
/// replaces.
Result<std::string> reserveName(int folder, const FileDigest& artifact)
{
    const Path wanted = Path(artifact.path).filename();
    for (int copy = 0;; ++copy) {
        std::string name =
            copy == 0 ? wanted.native()
                      : fmt::format("{}.{}{}", wanted.stem().native(), copy, wanted.extension().native());
        if (alreadyHolds(folder, name, artifact) ||
            Fd(openat(folder, name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)))
            return name;
        if (errno != EEXIST)
            return failErrno("cannot make {}", name);
    }
}

/// Gives the name that the file got.
Result<std::string> deliver(const BlobReader& reader, int root, const FileDigest& artifact,
                            IfPresent ifPresent)
{
    const Fd folder = TRY(makeParentBeneath(root, TRY(confinedPath(artifact.path))));
    const std::string draft = uniqueId(".mayfly");
    const auto place = [&]() -> Result<std::string> {
        const Fd file = TRY(ownFd(
            openat(folder.get(), draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), "write it"));
        TRY(reader(artifact.sha256, [&](std::string_view part) { return writeAll(file.get(), part); }));
        std::string name = ifPresent == IfPresent::Replace ? Path(artifact.path).filename().native()
                                                           : TRY(reserveName(folder.get(), artifact));
        if (!alreadyHolds(folder.get(), name, artifact))
            TRY(checked(renameat(folder.get(), draft.c_str(), folder.get(), name.c_str()),
                        "put it in place"));
        return name;
    };
    auto name = place();
    unlinkat(folder.get(), draft.c_str(), 0);
    return name;
}

} // namespace

Result<DeliveryReport> deliverFiles(const BlobReader& reader, const std::vector<FileDigest>& files,
                                    const Path& folder, IfPresent ifPresent)
{
    TRY(makeFolders(folder, 0777));
    const Fd root = TRY(openFile(folder, O_PATH | O_DIRECTORY));
    DeliveryReport report;
    for (const FileDigest& file : files) {
        const Path path = folder / file.path;
        const auto name = deliver(reader, root.get(), file, ifPresent);
        if (!name)
            report.failed.push_back(
                fmt::format("{} was not delivered: {}", path.native(), name.error().message));
        else if (*name != path.filename())
            report.renamed.push_back(fmt::format("{} exists, so the new one is {}", path.native(), *name));
    }
    return report;
}

Result<DeliveryReport> deliverArtifacts(const Home& home, const RunResult& run, const Path& folder,
                                        IfPresent ifPresent)
{
    std::optional<DeliveryReport> report;
    // One connection for all of them, since there may be thousands.
    TRY(readStore(home.evidence(), [&](Db& db) -> Status {
        TRY(retention::checkNotExpired(db, run));
        report =
            TRY(deliverFiles(std::bind_front(blobs::stream, std::ref(db)), run.artifacts, folder, ifPresent));
        return {};
    }));
    return std::move(*report);
}

} // namespace mayfly
