#include "guest/Artifacts.h"

#include "guest/Workspace.h"

#include <sys/stat.h>

#include <deque>

namespace mayfly::guest {
namespace {

Path inOutput(const Path& path)
{
    return workspace / "output" / path;
}

/// The host refuses what is any deeper, and walking there would take the time that the good files need.
bool couldHoldArtifacts(const Path& folder)
{
    return folder.native().size() <= longestPath &&
           std::cmp_less_equal(std::distance(folder.begin(), folder.end()), deepestPath);
}

} // namespace

Result<std::vector<ArtifactOffer>> offerArtifacts(wire::Channel& host, int64_t most)
{
    int64_t foldersLeft = most;
    std::vector<ArtifactOffer> offers;
    int64_t omitted = 0;
    for (std::deque<Path> folders{""}; !folders.empty(); folders.pop_front()) {
        for (const std::string& name : TRY(listFolder(inOutput(folders.front())))) {
            const Path path = folders.front() / name;
            struct stat status {};
            if (std::ssize(offers) == most || lstat(inOutput(path).c_str(), &status) < 0 ||
                (S_ISDIR(status.st_mode) && foldersLeft-- <= 0)) {
                ++omitted;
            } else if (S_ISDIR(status.st_mode) && couldHoldArtifacts(path)) {
                folders.push_back(path);
            } else {
                const FileType type = S_ISREG(status.st_mode)   ? FileType::Regular
                                      : S_ISLNK(status.st_mode) ? FileType::Link
                                      : S_ISDIR(status.st_mode) ? FileType::UnreadFolder
                                                                : FileType::Special;
                host.post(FromGuest(offers.emplace_back(ArtifactOffer{path, type, status.st_size})));
            }
        }
    }
    host.post(FromGuest(OffersEnd{omitted}));
    return offers;
}

Status sendArtifact(wire::Channel& host, const ArtifactOffer& offer)
{
    const Fd file = TRY(openFile(inOutput(offer.path), O_RDONLY | O_NOFOLLOW));
    for (int64_t sent = 0; sent < offer.size; sent += chunkBytes) {
        ArtifactData data{TRY(readAt(file.get(), sent, std::min(chunkBytes, offer.size - sent)))};
        TRY(host.send(FromGuest(std::move(data)), Deadline::never()));
    }
    return {};
}

} // namespace mayfly::guest
