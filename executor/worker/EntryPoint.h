#pragma once

#include "base/Files.h"

namespace mayfly {

/// The file to run in a folder, relative to it: the one that package.json names, else one with a conventional
/// name such as main.py, else the only runnable one. Where there are several, the error lists them.
Result<std::string> findEntryPoint(const Path& folder);

/// Checks the user's own choice, which may begin with the folder's name.
Result<std::string> checkEntryPoint(const Path& folder, const std::string& chosen);

/// What macOS and Windows add to folders and archives unasked.
bool isDesktopLitter(std::string_view name);

/// Every regular file below `folder`, relative to it and sorted, without following links.
std::vector<std::string> filesBelow(const Path& folder);

} // namespace mayfly
