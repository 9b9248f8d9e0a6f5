#pragma once

#include "base/Result.h"

#include <array>
#include <variant>
#include <vector>

/// How a tool's connections cross the guest's one channel.
namespace mayfly::guest {

struct StreamData {
    int64_t stream = 0;
    std::string bytes;
    MAYFLY_FIELDS(stream, bytes)
};

/// So many more bytes may be sent.
struct StreamTaken {
    int64_t stream = 0;
    int64_t bytes = 0;
    MAYFLY_FIELDS(stream, bytes)
};

/// No more data follows, though it may still flow the other way.
struct StreamEnd {
    int64_t stream = 0;
    MAYFLY_FIELDS(stream)
};

/// The sender has closed its socket. Unless a StreamEnd came first, the connection is reset.
struct StreamBreak {
    int64_t stream = 0;
    MAYFLY_FIELDS(stream)
};

using StreamMessage = std::variant<StreamData, StreamTaken, StreamEnd, StreamBreak>;

struct Destination {
    std::string host;
    int64_t port = 0;
    MAYFLY_FIELDS(host, port)
};

/// Lets the guest fail at once what the host would deny. The host decides again on all that reaches it.
struct NetworkOrder {
    /// Every TCP connection to an IPv4 address outside the guest is handed over.
    bool handOverAll = false;
    std::vector<Destination> handOver;
    /// Further ones fail, and are only counted.
    int64_t mostAttempts = 0;
    /// The gateway's CA certificate, as PEM. Empty if there is no gateway.
    std::string authority;
    MAYFLY_FIELDS(handOverAll, handOver, mostAttempts, authority)
};

/// Further connections wait in the guest for one of these to end.
inline constexpr size_t mostOpenStreams = 128;
inline constexpr size_t longestHost = 1024;

/// Where the guest puts the gateway's certificate: alone, and with those that the image trusts.
inline constexpr std::string_view authorityFile = "/run/ca.crt";
inline constexpr std::string_view trustFile = "/run/ca-certificates.crt";

enum class Approach {
    /// It opens the next stream. Streams are numbered from 0.
    HandedOver,
    Connection,
    Datagram,
    /// A connection to a loopback port on which the tool never listened.
    Unanswered,
    /// Of a name to which nothing was then sent. It has no port.
    LookUp,
};

constexpr auto namesOf(Approach)
{
    return std::to_array<std::string_view>(
        {"handed over", "connection", "datagram", "unanswered", "look-up"});
}

/// Unless it is handed over, it has already failed.
struct Attempt {
    Approach approach{};
    Destination to;
    int64_t process = 0;
    int64_t atMs = 0;
    MAYFLY_FIELDS(approach, to, process, atMs)
};

struct AttemptsOmitted {
    int64_t count = 0;
    MAYFLY_FIELDS(count)
};

using TunnelMessage = std::variant<StreamMessage, Attempt, AttemptsOmitted>;

} // namespace mayfly::guest
