#pragma once

#include "base/Files.h"

namespace mayfly {

inline constexpr std::string_view systemPath = "/usr/bin:/usr/sbin:/bin:/sbin";

/// A file that ships in libexec/mayfly, found relative to the running program.
Path helperPath(std::string_view name);

/// A program from the system's own folders. The caller's PATH is not trusted to choose it.
Result<Path> systemProgram(std::string_view name, std::string_view debianPackage);

} // namespace mayfly
