#include "base/Fd.h"

#include "base/Text.h"

#include <fcntl.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace mayfly {

Fd& Fd::operator=(Fd&& other) noexcept
{
    if (this != &other) {
        close();
        m_fd = std::exchange(other.m_fd, -1);
    }
    return *this;
}

void Fd::close()
{
    if (m_fd >= 0)
        ::close(std::exchange(m_fd, -1));
}

Result<Fd> ownFd(long returned, std::string_view action)
{
    TRY(checked(returned, action));
    return Fd(static_cast<int>(returned));
}

Result<Pipe> makePipe()
{
    std::array<int, 2> ends{};
    TRY(checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe"));
    return Pipe{Fd(ends[0]), Fd(ends[1])};
}

Result<SocketPair> makeSocketPair()
{
    std::array<int, 2> ends{};
    TRY(checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair"));
    return SocketPair{Fd(ends[0]), Fd(ends[1])};
}

Result<Fd> duplicate(int fd)
{
    return ownFd(fcntl(fd, F_DUPFD_CLOEXEC, 0), "duplicate a descriptor");
}

Status makeNonBlocking(int fd)
{
    return checked(fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK), "make a descriptor non-blocking");
}

std::string pathOfFd(int fd)
{
    return fmt::format("/proc/self/fd/{}", fd);
}

Result<std::string> readSome(int fd, size_t most)
{
    std::string bytes(most, '\0');
    const ssize_t count = TEMP_FAILURE_RETRY(read(fd, bytes.data(), most));
    TRY(checked(count, "read"));
    bytes.resize(count);
    return bytes;
}

Status writeAll(int fd, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(fd, bytes.data(), bytes.size()));
        if (count < 0 && errno == EAGAIN) { // whoever shares our stdout may have made it non-blocking
            std::array<pollfd, 1> watched{{{fd, POLLOUT}}};
            waitForAny(watched, Deadline::never());
            continue;
        }
        TRY(checked(count, "write"));
        bytes.remove_prefix(count);
    }
    return {};
}

Result<int64_t> sizeOf(int fd)
{
    struct stat status {};
    TRY(checked(fstat(fd, &status), "find a file's size"));
    return status.st_size;
}

Result<std::string> readAt(int fd, int64_t offset, int64_t size)
{
    std::string bytes(size, '\0');
    for (int64_t done = 0; done < size;) {
        const ssize_t count = TEMP_FAILURE_RETRY(pread(fd, &bytes[done], size - done, offset + done));
        TRY(checked(count, "read"));
        if (count == 0)
            return fail("the file ends early");
        done += count;
    }
    return bytes;
}

Status writeAt(int fd, int64_t offset, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(pwrite(fd, bytes.data(), bytes.size(), offset));
        TRY(checked(count, "write"));
        bytes.remove_prefix(count);
        offset += count;
    }
    return {};
}

Result<FileRange> FileRange::whole(int fd)
{
    return FileRange{fd, 0, TRY(sizeOf(fd))};
}

Status FileRange::forEachChunk(const ChunkSink& sink) const
{
    constexpr int64_t chunkSize = 256 * kib;
    for (int64_t done = 0; done < size; done += chunkSize)
        TRY(sink(TRY(readAt(fd, offset + done, std::min(chunkSize, size - done)))));
    return {};
}

Status FileRange::copyTo(int destination) const
{
    return forEachChunk([destination](std::string_view chunk) { return writeAll(destination, chunk); });
}

bool waitForAny(std::span<pollfd> watched, Deadline deadline)
{
    return TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), deadline.pollTimeout())) > 0;
}

bool waitUntilReadable(int fd, Deadline deadline)
{
    std::array<pollfd, 1> watched{{{fd, POLLIN}}};
    return waitForAny(watched, deadline);
}

Event::Event()
    : m_fd(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    if (!m_fd)
        throw std::system_error(errno, std::generic_category(), "cannot make an event");
}

void Event::raise() const
{
    eventfd_write(fd(), 1);
}

void Event::clear() const
{
    eventfd_t count = 0;
    eventfd_read(fd(), &count);
}

} // namespace mayfly
