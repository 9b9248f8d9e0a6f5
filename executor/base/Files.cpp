#include "base/Files.h"

#include <dirent.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <memory>
#include <thread>

namespace mayfly {

Result<Fd> openFile(const Path& path, int flags, mode_t mode)
{
    Fd file(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode));
    if (!file)
        return failErrno("cannot open {}", path.native());
    return file;
}

Result<std::string> readFile(const Path& path, int64_t most)
{
    const Fd file = TRY(openFile(path));
    std::string content;
    while (std::ssize(content) <= most) {
        const std::string chunk = TRY(readSome(file.get(), 16 * kib).during(path.native()));
        if (chunk.empty())
            return content;
        content += chunk;
    }
    return refuse("{} is larger than the limit of {}", path.native(), sizeInWords(most));
}

Status writeFile(const Path& path, std::string_view bytes, mode_t mode)
{
    const Fd file = TRY(openFile(path, O_WRONLY | O_CREAT | O_TRUNC, mode));
    return writeAll(file.get(), bytes).during(path.native());
}

Status replaceFile(const Path& path, std::string_view bytes)
{
    return replaceFile(path, [&](int fd) { return writeAll(fd, bytes).during(path.native()); });
}

Status replaceFile(const Path& path, const std::function<Status(int fd)>& fill)
{
    std::string draft = path.parent_path() / ("." + path.filename().native() + ".XXXXXX");
    const Fd file = TRY(ownFd(mkostemp(draft.data(), O_CLOEXEC), "write " + path.native()));
    Status replaced = fill(file.get());
    if (replaced)
        replaced = moveIntoPlace(draft, path);
    if (!replaced)
        unlink(draft.c_str());
    return replaced;
}

Status makeFolders(const Path& path, mode_t mode)
{
    Path made;
    for (const Path& part : path) {
        made /= part;
        if (mkdir(made.c_str(), mode) < 0 && errno != EEXIST)
            return failErrno("cannot make the folder {}", made.native());
    }
    return {};
}

Status moveIntoPlace(const Path& from, const Path& to)
{
    const std::string action = "save " + to.native();
    TRY(checked(fsync(TRY(openFile(from)).get()), action));
    TRY(checked(::rename(from.c_str(), to.c_str()), action));
    return checked(fsync(TRY(openFile(to.has_parent_path() ? to.parent_path() : ".")).get()), action);
}

Status removeTree(const Path& path)
{
    std::error_code problem;
    std::filesystem::remove_all(path, problem);
    if (problem)
        return fail("cannot remove {}: {}", path.native(), problem.message());
    return {};
}

Result<std::vector<std::string>> listFolder(const Path& folder)
{
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
    if (!listing)
        return failErrno("cannot list {}", folder.native());
    std::vector<std::string> names;
    while (const dirent* entry = readdir(listing.get())) {
        if (const std::string_view name = entry->d_name; name != "." && name != "..")
            names.emplace_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
}

bool isPresent(const Path& path)
{
    struct stat status {};
    return lstat(path.c_str(), &status) == 0;
}

std::string linkTarget(const Path& path)
{
    std::array<char, PATH_MAX> target{};
    const ssize_t length = readlink(path.c_str(), target.data(), target.size());
    return {target.data(), static_cast<size_t>(std::max<ssize_t>(length, 0))};
}

Result<bool> takeLock(int fd, Sharing sharing, Deadline deadline)
{
    while (flock(fd, (sharing == Sharing::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) < 0) {
        if (errno != EWOULDBLOCK)
            return failErrno("cannot take a lock");
        if (deadline.passed())
            return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

Result<Fd> lockFile(const Path& path, Deadline deadline)
{
    Fd file = TRY(openFile(path, O_RDWR | O_CREAT));
    return TRY(takeLock(file.get(), Sharing::Alone, deadline).during(path.native())) ? std::move(file) : Fd();
}

} // namespace mayfly
