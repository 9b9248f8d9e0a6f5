#pragma once

#include "base/Files.h"

/// A host cgroup around a jail, where this user may make one. No limit depends on it.
namespace mayfly::cgroup {

struct Caps {
    int64_t memoryBytes = 0;
    int64_t tasks = 0;
};

/// The folders that a jail's cgroup would be: one under cgroup v2, one for each controller under v1, or none.
std::vector<Path> foldersFor(std::string_view jailId);

/// The choice itself, from the text of /proc/self/cgroup and the folder where cgroups are mounted.
std::vector<Path> usableParents(std::string_view membership, const Path& mount);

Status create(const Path& folder, const Caps& caps);
void remove(const Path& folder);

} // namespace mayfly::cgroup
