#include "guest/Artifacts.h"

#include "guest/Workspace.h"

#include <sys/stat.h>

#include <deque>

namespace mayfly::guest {
namespace {

Path pathOf(const ListArtifacts& listing, const Path& offered)
{
    return (listing.dropped ? "/" : workspace / "output") / offered;
}

std::deque<Path> topFoldersOf(const ListArtifacts& listing)
{
    if (listing.dropped)
        return {"workspace/work", "home/tool", "tmp", "var/tmp", "dev/shm"};
    return {""};
}

bool isAsPlanted(const Path& file, const struct stat& status, const std::vector<Decoy>& decoys)
{
    const auto decoy = std::ranges::find(decoys, file.native(), &Decoy::path);
    return decoy != decoys.end() && S_ISREG(status.st_mode) && status.st_size == std::ssize(decoy->content) &&
           readFile(file).value_or("") == decoy->content;
}

/// The host refuses what is any deeper, and walking there would take the time that the good files need.
bool couldHoldArtifacts(const Path& folder)
{
    return folder.native().size() <= longestPath &&
           std::cmp_less_equal(std::distance(folder.begin(), folder.end()), deepestPath);
}

} // namespace

Result<std::vector<ArtifactOffer>> offerArtifacts(wire::Channel& host, const ListArtifacts& listing,
                                                  const std::vector<Decoy>& decoys)
{
    int64_t foldersLeft = listing.most;
    std::vector<ArtifactOffer> offers;
    int64_t omitted = 0;
    for (std::deque<Path> folders = topFoldersOf(listing); !folders.empty(); folders.pop_front()) {
        for (const std::string& name : TRY(listFolder(pathOf(listing, folders.front())))) {
            const Path path = folders.front() / name;
            struct stat status {};
            if (std::ssize(offers) == listing.most || lstat(pathOf(listing, path).c_str(), &status) < 0 ||
                (S_ISDIR(status.st_mode) && foldersLeft-- <= 0)) {
                ++omitted;
            } else if (S_ISDIR(status.st_mode) && couldHoldArtifacts(path)) {
                folders.push_back(path);
            } else if (!isAsPlanted(pathOf(listing, path), status, decoys)) {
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

Status sendArtifact(wire::Channel& host, const ListArtifacts& listing, const ArtifactOffer& offer)
{
    const Fd file = TRY(openFile(pathOf(listing, offer.path), O_RDONLY | O_NOFOLLOW));
    for (int64_t sent = 0; sent < offer.size; sent += chunkBytes) {
        ArtifactData data{TRY(readAt(file.get(), sent, std::min(chunkBytes, offer.size - sent)))};
        TRY(host.send(FromGuest(std::move(data)), Deadline::never()));
    }
    return {};
}

} // namespace mayfly::guest
