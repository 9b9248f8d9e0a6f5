#include "behaviour/StartUp.h"

#include "base/Text.h"

#include <fnmatch.h>

namespace mayfly::behaviour {
namespace {

/// A * also matches slashes.
constexpr auto startUpFiles = std::to_array({
    "/etc/ld.so.cache",
    "/etc/ld-musl-*.path",
    "/etc/locale.alias",
    "/etc/nsswitch.conf",
    "/etc/python3*",
    "/etc/ssl/openssl.cnf",
    "/lib/*.so*",
    "/lib64/*.so*",
    "/usr/lib/*.so*",
    "/usr/lib/*/gconv/*",
    "/usr/lib/*/perl*",
    "/usr/lib/locale/*",
    "/usr/lib/python3*",
    "/usr/lib64/*.so*",
    "/usr/lib64/python3*",
    "/usr/local/lib/*.so*",
    "/usr/local/lib/python3*",
    "/usr/share/locale/*",
    "/usr/share/nodejs/*",
    "/usr/share/perl*",
    "/usr/share/zoneinfo/*",
    "/proc/sys/vm/overcommit_memory",
});

/// Python tries to save each module that it compiles, even beside a source that is read-only.
bool isRefusedBytecode(const TraceEvent& event)
{
    return event.detail.ends_with("Read-only file system") &&
           (event.subject.ends_with("/__pycache__") ||
            fnmatch("*/__pycache__/*.pyc*", event.subject.c_str(), 0) == 0);
}

} // namespace

bool isStartUp(const TraceEvent& event)
{
    if (event.act == Act::Refused)
        return isRefusedBytecode(event);
    return event.act == Act::Read && !mentions(event.subject, "/../") &&
           std::ranges::any_of(startUpFiles, [&](const char* pattern) {
               return fnmatch(pattern, event.subject.c_str(), 0) == 0;
           });
}

} // namespace mayfly::behaviour
