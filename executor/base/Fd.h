#pragma once

#include "base/Result.h"
#include "base/Time.h"

#include <poll.h>

#include <functional>
#include <span>

namespace mayfly {

/// Owns a file descriptor. Every descriptor in Mayfly is opened close-on-exec.
class Fd {
public:
    Fd() = default;
    explicit Fd(int fd)
        : m_fd(fd)
    {
    }
    Fd(Fd&& other) noexcept
        : m_fd(std::exchange(other.m_fd, -1))
    {
    }
    Fd& operator=(Fd&& other) noexcept;
    ~Fd() { close(); }

    [[nodiscard]] int get() const { return m_fd; }
    explicit operator bool() const { return m_fd >= 0; }
    void close();

private:
    int m_fd = -1;
};

/// Takes the descriptor that a system call returned: "cannot <action>: <errno's text>" if it failed.
Result<Fd> ownFd(long returned, std::string_view action);

struct Pipe {
    Fd readEnd;
    Fd writeEnd;
};

struct SocketPair {
    Fd ours;
    Fd theirs;
};

Result<Pipe> makePipe();
Result<SocketPair> makeSocketPair();
Result<Fd> duplicate(int fd);
Status makeNonBlocking(int fd);

/// A path that reopens the descriptor's file, valid in this process.
std::string pathOfFd(int fd);

/// One read. Empty at end-of-file.
Result<std::string> readSome(int fd, size_t most);
Status writeAll(int fd, std::string_view bytes);

Result<int64_t> sizeOf(int fd);

/// Exactly `size` bytes from `offset`.
Result<std::string> readAt(int fd, int64_t offset, int64_t size);
Status writeAt(int fd, int64_t offset, std::string_view bytes);

using ChunkSink = std::function<Status(std::string_view)>;

/// A stretch of a file that someone else keeps open.
struct FileRange {
    int fd = -1;
    int64_t offset = 0;
    int64_t size = 0;

    static Result<FileRange> whole(int fd);
    Status forEachChunk(const ChunkSink& sink) const;
    Status copyTo(int destination) const;
};

/// False if the deadline came first. Negative descriptors are ignored.
bool waitForAny(std::span<pollfd> watched, Deadline deadline);
bool waitUntilReadable(int fd, Deadline deadline);

/// A flag that one thread raises and others poll for, beside their other descriptors.
class Event {
public:
    Event();
    /// Safe in a signal handler.
    void raise() const;
    void clear() const;
    [[nodiscard]] bool raised() const { return waitUntilReadable(fd(), 0ms); }
    [[nodiscard]] int fd() const { return m_fd.get(); }

private:
    Fd m_fd;
};

} // namespace mayfly
