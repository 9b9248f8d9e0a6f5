#pragma once

#include "base/Fd.h"

namespace mayfly {

/// A host's name or address, and a TCP port.
struct Endpoint {
    std::string host;
    int64_t port = 0;
    MAYFLY_FIELDS(host, port)

    /// HOST:PORT, with an IPv6 address in brackets.
    static Result<Endpoint> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    /// Where a socket is bound, and where its peer is.
    static Result<Endpoint> ofSocket(int socket);
    static Result<Endpoint> ofPeer(int socket);

    /// Port 0 takes a free one. The sockets that it accepts send at once, as does one from `connect`.
    Result<Fd> listen() const;
    Result<Fd> connect(Deadline deadline) const;
};

} // namespace mayfly
