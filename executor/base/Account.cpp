#include "base/Account.h"

#include "base/Text.h"

#include <pwd.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <array>

namespace mayfly {

std::string accountName()
{
    std::array<char, 4096> strings{};
    passwd entry{};
    passwd* found = nullptr;
    getpwuid_r(getuid(), &entry, strings.data(), strings.size(), &found);
    utsname host{};
    uname(&host);
    return printable((found ? found->pw_name : std::to_string(getuid())) + "@" + host.nodename);
}

} // namespace mayfly
