#pragma once

#include "base/Files.h"
#include "payload/Launch.h"

namespace mayfly {

/// Enough of a file's beginning to tell what it is. Empty if it cannot be read.
std::string headOf(const Path& file);

/// How to run a file, from its first bytes and then its extension. The result's `entry` is left empty.
Result<Launch> launchFor(const Path& file);

/// Removes what an editor on Windows adds and Linux chokes on: a byte-order mark before a #! line or a shell
/// script, CR on a #! line, and a shell script's CRLF line ends. True if the file changed.
Result<bool> normaliseScript(const Path& file);

} // namespace mayfly
