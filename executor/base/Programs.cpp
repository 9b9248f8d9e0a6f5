#include "base/Programs.h"

#include <unistd.h>

namespace mayfly {

Path helperPath(std::string_view name)
{
    const Path folder = Path(linkTarget("/proc/self/exe")).parent_path();
    const bool runningAHelper = folder.parent_path().filename() == "libexec";
    return (runningAHelper ? folder : folder.parent_path() / "libexec" / "mayfly") / name;
}

Result<Path> systemProgram(std::string_view name, std::string_view debianPackage)
{
    for (const std::string& folder : split(systemPath, ":")) {
        if (Path program = Path(folder) / name; access(program.c_str(), X_OK) == 0)
            return program;
    }
    return fail("{} is not installed", name).withCure(fmt::format("Install the package {}.", debianPackage));
}

} // namespace mayfly
