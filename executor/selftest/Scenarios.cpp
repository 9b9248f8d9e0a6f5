#include "selftest/Scenarios.h"

namespace mayfly {

Result<Path> saveScenario(std::string_view name, const Path& folder)
{
    const auto files = scenarioFiles();
    if (!files.contains(name))
        return fail("there is no scenario {}", name);
    TRY(writeFile(folder / name, files.at(name)));
    return folder / name;
}

} // namespace mayfly
