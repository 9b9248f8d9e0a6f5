#include "payload/SafePath.h"

#include <sys/stat.h>

namespace mayfly {

Result<std::string> confinedPath(std::string_view path)
{
    if (path.size() > longestPath)
        return refuse("its path is longer than the limit of {} bytes", longestPath);
    if (path.starts_with('/'))
        return refuse("its path is absolute");
    if (contains(path, '\0'))
        return refuse("its path holds a NUL byte");
    std::vector<std::string> parts = split(path, "/");
    std::erase(parts, ".");
    if (contains(parts, ".."))
        return refuse("its path climbs out with \"..\"");
    if (parts.size() > deepestPath)
        return refuse("it is nested deeper than the limit of {} folders", deepestPath);
    if (std::ranges::any_of(parts, [](const std::string& part) { return part.size() > longestName; }))
        return refuse("a name in its path is longer than the limit of {} bytes", longestName);
    return join(parts, "/");
}

Status checkLinkTarget(std::string_view link, std::string_view target)
{
    std::vector<std::string> parts = split(target, "/");
    std::erase(parts, ".");
    // A ".." after a name could follow another link upward, so only leading ones can be judged.
    const auto firstName =
        std::find_if(parts.begin(), parts.end(), [](const auto& part) { return part != ".."; });
    const bool climbsTooFar = firstName - parts.begin() > std::count(link.begin(), link.end(), '/');
    if (target.empty() || target.starts_with('/') || contains(target, '\0') || climbsTooFar ||
        std::find(firstName, parts.end(), "..") != parts.end())
        return refuse("it is a link that leads outside, to {}", target.substr(0, 200));
    return {};
}

Result<Fd> makeParentBeneath(int root, std::string_view path)
{
    Fd folder = TRY(duplicate(root));
    for (const Path& name : Path(path).parent_path()) {
        if (mkdirat(folder.get(), name.c_str(), 0777) < 0 && errno != EEXIST)
            return failErrno("cannot make the folder {}", name.native());
        Fd next(openat(folder.get(), name.c_str(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
        if (!next)
            return refuse("its path goes through {}, which is a link or a file", name.native());
        folder = std::move(next);
    }
    return folder;
}

} // namespace mayfly
