#pragma once

#include <string>
#include <vector>

namespace mayfly {

/// The last argument of a jail's launcher and of its program. It holds the jail's unique id, so it tells
/// those processes apart from their first instant, before anyone can have written down their pids.
std::string jailMarker(std::string_view jailId);
bool bearsJailMarker(const std::vector<std::string>& commandLine, std::string_view jailId);

inline constexpr std::string_view jailedProgramFolder = "/mayfly/";

} // namespace mayfly
