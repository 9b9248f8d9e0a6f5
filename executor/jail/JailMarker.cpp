#include "jail/JailMarker.h"

#include "base/ProcFs.h"

namespace mayfly {

std::string jailMarker(std::string_view jailId)
{
    return fmt::format("--jail={}", jailId);
}

bool bearsJailMarker(pid_t pid, std::string_view jailId)
{
    // Someone's grep for the marker is not ours.
    const std::vector<std::string> words = procfs::commandLine(pid);
    return !words.empty() && words.back() == jailMarker(jailId) &&
           (words.front().ends_with("/bwrap") || words.front().starts_with(jailedProgramFolder));
}

} // namespace mayfly
