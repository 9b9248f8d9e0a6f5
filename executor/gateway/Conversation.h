#pragma once

#include "gateway/Issuer.h"
#include "gateway/ServerTrust.h"
#include "gateway/Vault.h"
#include "transport/HttpReader.h"

#include <atomic>

namespace mayfly::gateway {

/// What the connections of a run share. Each part is safe to use from any thread.
struct Equipment {
    Vault vault;
    ServerTrust trust;
    Issuer issuer;
    /// How long a silent tool is listened to when nobody is going to answer it.
    Milliseconds patience = 10s;
    std::atomic<int64_t> inflationAllowance = 64 * mib;
};

using Reporter = std::function<Status(News)>;

/// The tool's side of one connection. All that is read through it is reported first.
struct Conversation {
    Conversation(Equipment& shared, Route where, Fd socket, Reporter reporter);

    /// Takes the tool's TLS off, if that is how it begins.
    Status unwrap(const Issuer::NameChoice& choose);
    /// A compressed body is reported twice: as it came, and then inflated.
    Status readBody(const ChunkSink& sink);
    /// A response of the gateway's own.
    Status answer(const Head& request, Head response, std::string_view body);
    Status reportSent(std::string_view bytes) const;

    Equipment& equipment;
    const Route route;
    const Reporter report;
    Peer tool;
    HttpReader reader;
};

inline HttpRequest recordOf(const Head& request)
{
    return {request.method.substr(0, 2 * kib), request.target.substr(0, 2 * kib)};
}

inline Status discard(std::string_view)
{
    return {};
}

/// Sees one connection through to its last report, on the calling thread. With no `server` it is sunk.
void converse(Equipment& equipment, Route route, Fd tool, Fd server, Reporter report);

} // namespace mayfly::gateway
