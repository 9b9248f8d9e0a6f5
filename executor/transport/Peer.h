#pragma once

#include "base/Fd.h"
#include "transport/Certificates.h"

#include <mutex>

namespace mayfly {

/// The other end of a socket that may come to speak TLS. One thread can read while another writes.
class Peer {
public:
    /// `name` is for errors, as in "the tool".
    Peer(Fd socket, std::string name);

    /// From now on a peer that sends nothing for so long counts as having ended.
    void limitSilence(Milliseconds patience) { m_patience = patience; }
    /// From now on, whatever has to wait past `deadline` fails.
    void limitTime(Deadline deadline) { m_deadline = deadline; }
    /// Once `other` has hung up, nobody waits long for this one.
    void dependOn(const Peer& other) { m_client = other.m_socket.get(); }

    /// Waits for the first byte, and leaves it unread.
    Result<bool> beginsWithTls();
    Status handshake(Owned<SSL> session);
    [[nodiscard]] SSL* session() const { return m_session.get(); }

    /// Empty at the end.
    Result<std::string> read(size_t most);
    Status write(std::string_view bytes);
    /// Says that no more will be written.
    void finish();
    /// Ends every wait on it, in any thread, once it has hung up or the time has passed.
    void hangUpAfter(Milliseconds time) const;
    [[nodiscard]] int fd() const { return m_socket.get(); }

    /// Waits until one of the two has sent something, or has ended. True if it is this one.
    bool speaksBefore(Peer& other);

private:
    enum class Call { Handshake, Peek, Read, Write, Farewell };

    /// Either the bytes that moved, with none at the end, or what to poll for before trying again.
    struct Attempt {
        size_t count = 0;
        short awaited = 0;
    };

    Result<Attempt> attempt(Call call, std::span<char> bytes);
    Result<Attempt> attemptPlain(Call call, std::span<char> bytes);
    Result<Attempt> attemptTls(Call call, std::span<char> bytes);
    Result<size_t> complete(Call call, std::span<char> bytes);
    bool hasSpoken();

    Fd m_socket;
    std::string m_name;
    Owned<SSL> m_session{nullptr, nullptr};
    std::mutex m_mutex;
    std::optional<Milliseconds> m_patience;
    Deadline m_deadline = Deadline::never();
    bool m_fellSilent = false;
    bool m_finished = false;
    int m_client = -1;
};

} // namespace mayfly
