#pragma once

#include "setup/OwnKey.h"

/// A passphrase comes from the terminal or from a file, and never from the command line.
namespace mayfly::cli {

/// For a protected key, reads the file that MAYFLY_PASSPHRASE_FILE names, or else asks.
Result<PrivateKey> unlockAuthoringKey(const Home& home);

/// The same, when it is first called, and never twice.
Unlock unlockWhenNeeded(const Home& home);

/// The first line, without a byte-order mark or line end.
Result<std::string> readPassphrase(const Path& file);

/// On the controlling terminal, without echo.
Result<std::string> askHidden(std::string_view what, std::string_view prompt);

inline Result<std::string> askPassphrase(std::string_view prompt)
{
    return askHidden("passphrase", prompt);
}

} // namespace mayfly::cli
