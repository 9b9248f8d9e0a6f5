#pragma once

#include "base/Fd.h"
#include "base/Text.h"

#include <fcntl.h>

#include <filesystem>
#include <vector>

namespace mayfly {

using Path = std::filesystem::path;

Result<Fd> openFile(const Path& path, int flags = O_RDONLY, mode_t mode = 0600);

/// Refuses a file longer than `most`. Works on pipes and on files under /proc.
Result<std::string> readFile(const Path& path, int64_t most = 16 * mib);

/// Writes in place, as kernel interfaces and disposable files need.
Status writeFile(const Path& path, std::string_view bytes, mode_t mode = 0644);

/// Durably replaces the file, with mode 0600. A failure leaves the earlier file whole.
Status replaceFile(const Path& path, std::string_view bytes);
Status replaceFile(const Path& path, const std::function<Status(int fd)>& fill);

/// Makes the folder and its missing parents.
Status makeFolders(const Path& path, mode_t mode = 0700);

/// Durably renames a finished file or folder into place.
Status moveIntoPlace(const Path& from, const Path& to);
Status removeTree(const Path& path);

/// The names in a folder, sorted.
Result<std::vector<std::string>> listFolder(const Path& folder);

/// True also for a link that leads nowhere.
bool isPresent(const Path& path);

/// Empty if the path is not a readable link.
std::string linkTarget(const Path& path);

enum class Sharing { Shared, Alone };

/// Locks an open file or folder for as long as the descriptor lasts. False if the deadline came first.
Result<bool> takeLock(int fd, Sharing sharing, Deadline deadline);

/// Takes an exclusive lock that lasts as long as the descriptor. Holds nothing if the deadline came first.
Result<Fd> lockFile(const Path& path, Deadline deadline);

} // namespace mayfly
