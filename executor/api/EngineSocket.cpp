#include "api/EngineSocket.h"

#include "wire/Packets.h"

#include <sys/un.h>
#include <unistd.h>

#include <cstring>

namespace mayfly::engine_socket {
namespace {

constexpr std::string_view fileName = "engine.sock";
constexpr std::string_view nameWhenLeaving = "leaving.sock";
constexpr size_t mostDescriptors = 2;

/// A socket's path ends at 107 bytes, so it is reached through its folder's descriptor.
Result<int> reach(const Home& home, std::string_view name, int socket, decltype(::connect)* bindOrConnect)
{
    const Fd folder = TRY(openFile(home.engine(), O_PATH | O_DIRECTORY));
    sockaddr_un address{.sun_family = AF_UNIX};
    fmt::format("{}/{}", pathOfFd(folder.get()), name).copy(address.sun_path, sizeof address.sun_path - 1);
    return bindOrConnect(socket, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
}

Result<Fd> makeSocket()
{
    return ownFd(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket");
}

} // namespace

Path pathIn(const Home& home)
{
    return home.engine() / fileName;
}

Path lockIn(const Home& home)
{
    return home.engine() / "engine.lock";
}

Result<Fd> listen(const Home& home)
{
    Fd listener = TRY(makeSocket());
    for (const std::string_view name : {fileName, nameWhenLeaving})
        unlink((home.engine() / name).c_str());
    if (const int problem = TRY(reach(home, fileName, listener.get(), ::bind)); problem != 0)
        return fail("cannot make {}: {}", pathIn(home).native(), std::strerror(problem));
    TRY(checked(::listen(listener.get(), SOMAXCONN), "listen for clients"));
    return listener;
}

Result<Contact> connect(const Home& home)
{
    for (const std::string_view name : {fileName, nameWhenLeaving}) {
        const Path path = home.engine() / name;
        if (!isPresent(path))
            continue;
        Fd connection = TRY(makeSocket());
        const int problem = TRY(reach(home, name, connection.get(), ::connect));
        if (problem == 0)
            return Contact{std::move(connection), name == nameWhenLeaving};
        if (problem != ENOENT && problem != ECONNREFUSED)
            return fail("cannot reach the engine at {}: {}", path.native(), std::strerror(problem));
    }
    return Contact();
}

Status askToLeave(const Home& home)
{
    if (rename(pathIn(home).c_str(), (home.engine() / nameWhenLeaving).c_str()) < 0 && errno != ENOENT)
        return failErrno("cannot ask the earlier engine to leave");
    return {};
}

Result<pid_t> peerOfSameUser(int socket)
{
    ucred peer{};
    socklen_t length = sizeof peer;
    TRY(checked(getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &length), "identify the other side"));
    if (peer.uid != geteuid())
        return refuse("the other side of the engine's socket is another user (uid {})", peer.uid);
    return peer.pid;
}

Status sendDescriptors(int socket, const std::vector<int>& descriptors)
{
    return packets::send(socket, std::string(1, '\0'), descriptors, 0ms).during("the request to the engine");
}

Result<std::vector<Fd>> receiveDescriptors(int socket, Deadline deadline)
{
    if (!waitUntilReadable(socket, deadline))
        return fail("the client sent no request");
    return TRY(packets::receive(socket, mostDescriptors, 1)).descriptors;
}

} // namespace mayfly::engine_socket
