#include "jail/JailMarker.h"

#include <fmt/core.h>

namespace mayfly {

std::string jailMarker(std::string_view jailId)
{
    return fmt::format("--jail={}", jailId);
}

bool bearsJailMarker(const std::vector<std::string>& commandLine, std::string_view jailId)
{
    // Someone's grep for the marker is not ours.
    return !commandLine.empty() && commandLine.back() == jailMarker(jailId) &&
           (commandLine.front().ends_with("/bwrap") || commandLine.front().starts_with(jailedProgramFolder));
}

} // namespace mayfly
