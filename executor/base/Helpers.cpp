#include "base/Helpers.h"

#include "base/Programs.h"

#include <map>

namespace mayfly::helpers {
namespace {

std::map<std::string, Fd>& kept()
{
    static std::map<std::string, Fd> files;
    return files;
}

} // namespace

Status keep()
{
    for (const std::string& name : TRY(listFolder(helperPath(""))))
        kept()[name] = TRY(openFile(helperPath(name), O_PATH));
    return {};
}

Result<Fd> open(const std::string& name)
{
    const auto file = kept().find(name);
    return openFile(file == kept().end() ? helperPath(name) : Path(pathOfFd(file->second.get())));
}

bool areOutdated()
{
    return std::ranges::any_of(kept(), [](const auto& file) {
        std::error_code gone;
        return !equivalent(helperPath(file.first), pathOfFd(file.second.get()), gone);
    });
}

} // namespace mayfly::helpers
