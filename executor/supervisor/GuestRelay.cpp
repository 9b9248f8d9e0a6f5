#include "supervisor/GuestRelay.h"

#include "jail/Inside.h"
#include "supervisor/SupervisorProtocol.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <thread>

namespace mayfly {
namespace {

void copyUntilClosed(int from, int to)
{
    std::string buffer(64 * kib, '\0');
    for (;;) {
        const ssize_t count = TEMP_FAILURE_RETRY(read(from, buffer.data(), buffer.size()));
        if (count <= 0 || !writeAll(to, {buffer.data(), static_cast<size_t>(count)}))
            return;
    }
}

void relay(const Fd& listener)
{
    const Fd guest(accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
    std::thread(copyUntilClosed, inside::streamFd, guest.get()).detach();
    copyUntilClosed(guest.get(), inside::streamFd);

    const std::string console = readFile(supervisor::consoleLog).value_or("").substr(0, 600);
    std::ignore = writeAll(STDERR_FILENO, fmt::format("the VM ended\n{}\n", trimmed(console)));
    shutdown(inside::streamFd, SHUT_RDWR);
}

} // namespace

Status startGuestRelay()
{
    Fd listener = TRY(ownFd(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "make the guest's socket"));
    sockaddr_un address{.sun_family = AF_UNIX};
    std::string_view(supervisor::guestSocket).copy(address.sun_path, sizeof address.sun_path - 1);
    TRY(checked(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address),
                "bind the guest's socket"));
    TRY(checked(listen(listener.get(), 1), "listen on the guest's socket"));
    std::thread(relay, std::move(listener)).detach();
    return {};
}

} // namespace mayfly
