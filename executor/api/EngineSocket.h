#pragma once

#include "base/Home.h"

#include <sys/socket.h>

/// The Unix socket between a home's engine and its clients.
namespace mayfly::engine_socket {

Path pathIn(const Home& home);

/// Held by the engine for its whole life.
Path lockIn(const Home& home);

/// Replaces any earlier socket. Only the holder of the lock may call it.
Result<Fd> listen(const Home& home);

struct Contact {
    /// Holds nothing if no engine is listening.
    Fd socket;
    bool isLeaving = false;
};

Result<Contact> connect(const Home& home);

/// An engine of any version exits once its socket is gone and its last client has been served. The socket
/// only gets another name, so that the engine can be reached until then.
Status askToLeave(const Home& home);

/// Refuses a peer that is another user.
Result<pid_t> peerOfSameUser(int socket);

Status sendDescriptors(int socket, const std::vector<int>& descriptors);
Result<std::vector<Fd>> receiveDescriptors(int socket, Deadline deadline);

} // namespace mayfly::engine_socket
