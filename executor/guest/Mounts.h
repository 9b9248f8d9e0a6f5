#pragma once

#include "base/Files.h"

#include <sys/mount.h>

namespace mayfly::guest {

inline constexpr unsigned long noPrivileges = MS_NOSUID | MS_NODEV;

/// Makes the mount point if it is missing.
Status mountFilesystem(const char* type, const Path& source, const Path& target, unsigned long flags,
                       const char* options = nullptr);
Status bindMount(const Path& source, const Path& target);

/// The device of the drive with this serial number. The kernel's own order depends on the QEMU version.
Result<Path> driveWithSerial(std::string_view serial);

} // namespace mayfly::guest
