#include "guest/Decoys.h"

#include "base/Files.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly::guest {
namespace {

Status plant(const Decoy& decoy, const Confinement& owner)
{
    // Its folder too, or a new file there would give that today's date.
    std::vector<Path> made{decoy.path, Path(decoy.path).parent_path()};
    while (!isPresent(made.back().parent_path()))
        made.push_back(made.back().parent_path());
    TRY(makeFolders(made.front().parent_path(), 0700));
    TRY(writeFile(decoy.path, decoy.content, 0600));
    const timespec then{time(nullptr) - decoy.ageSeconds, decoy.ageSeconds * 7919 % 1'000'000'000};
    const std::array times{then, then};
    for (const Path& path : made) {
        TRY(checked(chown(path.c_str(), static_cast<uid_t>(owner.uid), static_cast<gid_t>(owner.gid)),
                    "hand over " + path.native()));
        TRY(checked(utimensat(AT_FDCWD, path.c_str(), times.data(), 0), "date " + path.native()));
    }
    return {};
}

} // namespace

Status plantDecoys(const std::vector<Decoy>& decoys, const Confinement& owner)
{
    for (const Decoy& decoy : decoys)
        TRY(plant(decoy, owner));
    return {};
}

} // namespace mayfly::guest
