#include "guest/Mounts.h"

namespace mayfly::guest {

Status mountFilesystem(const char* type, const Path& source, const Path& target, unsigned long flags,
                       const char* options)
{
    TRY(makeFolders(target, 0755));
    return checked(mount(source.c_str(), target.c_str(), type, flags, options), "mount " + target.native());
}

Status bindMount(const Path& source, const Path& target)
{
    return checked(mount(source.c_str(), target.c_str(), nullptr, MS_BIND, nullptr),
                   "mount " + target.native());
}

Result<Path> driveWithSerial(std::string_view serial)
{
    for (const std::string& name : TRY(listFolder("/sys/block"))) {
        if (readFile("/sys/block/" + name + "/serial").value_or("") == serial)
            return Path("/dev") / name;
    }
    return fail("the VM has no {} drive", serial);
}

} // namespace mayfly::guest
