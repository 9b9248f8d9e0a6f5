#include "worker/Tree.h"

#include "payload/SafePath.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {

Result<Tree> Tree::create(const Path& root)
{
    TRY(makeFolders(root, 0755));
    Tree tree;
    tree.m_root = TRY(openFile(root, O_PATH | O_DIRECTORY));
    return tree;
}

Status Tree::addFolder(std::string_view path) const
{
    TRY(makeParentBeneath(m_root.get(), (Path(TRY(confinedPath(path))) / "child").native()));
    return {};
}

Status Tree::addFile(std::string_view path, bool executable, int64_t modified, const Content& content) const
{
    const Place place = TRY(vacate(path));
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const Fd file = TRY(
        ownFd(openat(place.folder.get(), place.name.c_str(), flags, executable ? 0755 : 0644), "make it"));
    TRY(content(file.get()));
    const std::array<timespec, 2> times{{{modified, 0}, {modified, 0}}};
    return checked(futimens(file.get(), times.data()), "set its time");
}

Status Tree::addLink(std::string_view path, const std::string& target) const
{
    const Place place = TRY(vacate(path));
    return checked(symlinkat(target.c_str(), place.folder.get(), place.name.c_str()), "make the link");
}

Status Tree::addHardLink(std::string_view path, std::string_view original) const
{
    const Place from = TRY(locate(original).during("it is a hard link to a file outside"));
    struct stat status {};
    // A second name for a symbolic link would lead somewhere else than the one that was checked.
    if (fstatat(from.folder.get(), from.name.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0 ||
        !S_ISREG(status.st_mode))
        return refuse("it is a hard link to {}, which is not a file in the archive", original);
    if (TRY(confinedPath(path)) == TRY(confinedPath(original)))
        return {};
    const Place to = TRY(vacate(path));
    return checked(linkat(from.folder.get(), from.name.c_str(), to.folder.get(), to.name.c_str(), 0),
                   "make the link");
}

Result<Tree::Place> Tree::locate(std::string_view path) const
{
    const std::string confined = TRY(confinedPath(path));
    if (confined.empty())
        return refuse("it has no name");
    Fd folder = TRY(makeParentBeneath(m_root.get(), confined));
    return Place{std::move(folder), Path(confined).filename()};
}

Result<Tree::Place> Tree::vacate(std::string_view path) const
{
    Place place = TRY(locate(path));
    if (unlinkat(place.folder.get(), place.name.c_str(), 0) < 0 && errno != ENOENT)
        return refuse("a folder has the same name");
    return place;
}

} // namespace mayfly
