#pragma once

#include "broker/Wire.h"
#include "transport/Head.h"
#include "transport/Peer.h"

namespace mayfly::broker {

enum class Problem {
    Tls,
    Malformed,
    UnknownCertificate,
    WrongCredential,
    WrongTenant,
    NotFound,
    WrongMethod,
    TooSlow,
    StaleManifest,
    StalePolicy,
    RequestIdReused,
    OutputExpired,
    TooLarge,
    WrongMediaType,
    QueueFull,
    NoReceipt,
    CleanupNotProven,
    Unavailable,
};

constexpr auto namesOf(Problem)
{
    return std::to_array<std::string_view>(
        {"tls", "malformed", "unknown-certificate", "wrong-credential", "wrong-tenant", "not-found",
         "wrong-method", "too-slow", "stale-manifest", "stale-policy", "request-id-reused", "output-expired",
         "too-large", "wrong-media-type", "queue-full", "no-receipt", "cleanup-not-proven", "unavailable"});
}

struct Refusal {
    Problem problem{};
    /// For the caller.
    std::string detail;
    /// For the log alone, in place of the detail, since it may name paths or other tenants' runs.
    std::optional<std::string> cause;
    bool crossTenant = false;
};

/// What the broker sends back.
struct Answer {
    Head head;
    /// Gives exactly as many bytes as the head promises.
    std::function<Status(const ChunkSink&)> body;
    int64_t chunkBytes = 64 * kib;
    std::optional<Refusal> refusal;

    static Answer of(std::string_view mediaType, int64_t length,
                     std::function<Status(const ChunkSink&)> body);
    static Answer ofJson(std::string text);
    /// As RFC 9457 has it.
    static Answer refusing(Refusal refusal);

    Status sendTo(Peer& client) const;
};

} // namespace mayfly::broker
