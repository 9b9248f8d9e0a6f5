#include "jail/Cgroup.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly::cgroup {
namespace {

bool mayDelegate(const Path& folder)
{
    return access(folder.c_str(), W_OK) == 0 && access((folder / "cgroup.procs").c_str(), W_OK) == 0;
}

} // namespace

std::vector<Path> usableParents(std::string_view membership, const Path& mount)
{
    std::vector<Path> parents;
    for (const std::string& line : split(membership, "\n")) {
        const size_t first = line.find(':');
        const size_t second = line.find(':', first + 1);
        const std::string controller = line.substr(first + 1, second - first - 1);
        const Path ours = Path(line.substr(second + 1)).relative_path();
        if (controller == "memory" || controller == "pids")
            parents.push_back(mount / controller / ours);
        // Under v2 a cgroup that holds processes cannot have limited children, so the jail's is our sibling.
        const Path above = mount / ours.parent_path();
        if (controller.empty() && mentions(readFile(above / "cgroup.subtree_control").value_or(""), "memory"))
            parents.push_back(above);
    }
    std::erase_if(parents, [](const Path& parent) { return !mayDelegate(parent); });
    return parents;
}

std::vector<Path> foldersFor(std::string_view jailId)
{
    std::vector<Path> folders = usableParents(readFile("/proc/self/cgroup").value_or(""), "/sys/fs/cgroup");
    for (Path& folder : folders)
        folder /= fmt::format("mayfly-{}", jailId);
    return folders;
}

Status create(const Path& folder, const Caps& caps)
{
    TRY(checked(mkdir(folder.c_str(), 0755), "make the cgroup " + folder.native()));
    // Where swap is accounted, a VM's memory also stays off the disk.
    if (isPresent(folder / "memory.swap.max"))
        TRY(writeFile(folder / "memory.swap.max", "0"));
    for (const auto& [file, value] : {std::pair{"memory.max", caps.memoryBytes},
                                      {"memory.limit_in_bytes", caps.memoryBytes},
                                      {"pids.max", caps.tasks}}) {
        if (isPresent(folder / file))
            TRY(writeFile(folder / file, std::to_string(value)));
    }
    return {};
}

void remove(const Path& folder)
{
    rmdir(folder.c_str());
}

} // namespace mayfly::cgroup
