#pragma once

#include "base/Files.h"

#include <map>

namespace mayfly {

/// All that a jail can reach besides the system's programs and libraries.
struct JailPlan {
    std::string id;
    /// One of Mayfly's helper programs.
    std::string program;
    int64_t workFolderBytes = 16 * mib;
    /// Both appear by name under /attached. A memory file is as writable as its seals leave it.
    std::map<std::string, int> memoryFiles;
    std::map<std::string, Path> readOnlyFiles;
    /// A socket or pipe, for bulk data.
    int stream = -1;
    bool withKvm = false;
    std::vector<Path> cgroups;
};

} // namespace mayfly
