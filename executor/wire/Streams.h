#pragma once

#include "base/Poller.h"
#include "base/Text.h"
#include "wire/TunnelProtocol.h"

#include <map>

namespace mayfly::guest {

/// One end of the tunnel: it turns sockets into messages and messages into sockets. It never blocks, and
/// holds at most a window of bytes for each socket, whatever the other end sends.
class Streams {
public:
    static constexpr int64_t window = 256 * kib;
    static constexpr int64_t largestData = 64 * kib;

    static Result<Streams> create();

    /// Gives the stream's number. Both ends open the same streams in the same order. One without a socket is
    /// cut at once.
    int64_t open(Fd socket);
    /// Resets it at both ends.
    void cut(int64_t stream);

    /// Refuses a message that breaks the protocol.
    Status take(const StreamMessage& message);
    /// Call it whenever `fd` is readable.
    void serveSockets();
    /// Call it whenever the channel has room, until it gives nothing.
    std::optional<StreamMessage> next();

    /// Gives each socket what has arrived for it and then end-of-file, and drops its answers.
    void endWithoutPeer();

    [[nodiscard]] bool isOpen(int64_t stream) const { return m_streams.contains(stream); }
    [[nodiscard]] size_t openCount() const { return m_streams.size(); }
    [[nodiscard]] bool hasReadAll() const;
    [[nodiscard]] int fd() const { return m_poller.fd(); }

private:
    struct Stream {
        Fd socket;
        std::string unwritten;
        /// Written, but not yet reported as taken.
        int64_t written = 0;
        /// Sent, but not yet reported as taken.
        int64_t inFlight = 0;
        bool readable = true;
        bool readEnded = false;
        bool writeFailed = false;
        bool peerEnded = false;
        bool peerGone = false;

        Status take(const StreamMessage& message);
        void write();
        std::optional<StreamMessage> next(int64_t number, std::string& buffer);
        [[nodiscard]] bool isOver() const
        {
            return (peerEnded || peerGone) && readEnded && unwritten.empty();
        }
    };

    Poller m_poller;
    std::map<int64_t, Stream> m_streams;
    std::vector<int64_t> m_cut;
    int64_t m_opened = 0;
    int64_t m_lastServed = 0;
    std::string m_buffer;
};

} // namespace mayfly::guest
