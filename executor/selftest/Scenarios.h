#pragma once

#include "base/Files.h"

#include <map>

namespace mayfly {

/// The harmless tools in resources/scenarios, by file name. Each begins by saying what it does, and needs no
/// argument.
std::map<std::string_view, std::string_view> scenarioFiles();

/// Writes one into `folder`, from where it runs like any other tool.
Result<Path> saveScenario(std::string_view name, const Path& folder);

} // namespace mayfly
