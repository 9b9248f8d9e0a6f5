#include "base/Home.h"

#include <cstdlib>

namespace mayfly {
namespace {

Path variable(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

} // namespace

Home::Home(const Path& root)
    : m_config(std::filesystem::absolute(root))
    , m_data(m_config)
    , m_cache(m_config / "cache")
    , m_environment{"MAYFLY_HOME=" + m_config.native()}
{
}

Result<Home> Home::fromEnvironment()
{
    if (const Path root = variable("MAYFLY_HOME"); !root.empty())
        return Home(root);

    Home home;
    const auto locate = [&](const char* name, const char* usual) -> Result<Path> {
        const Path base = variable(name).is_absolute() ? variable(name) : variable("HOME") / usual;
        if (!base.is_absolute())
            return fail("cannot find a folder for Mayfly's state").withCure("Set HOME or MAYFLY_HOME.");
        home.m_environment.push_back(fmt::format("{}={}", name, base.native()));
        return base / "mayfly";
    };
    home.m_config = TRY(locate("XDG_CONFIG_HOME", ".config"));
    home.m_data = TRY(locate("XDG_DATA_HOME", ".local/share"));
    home.m_cache = TRY(locate("XDG_CACHE_HOME", ".cache"));
    return home;
}

} // namespace mayfly
