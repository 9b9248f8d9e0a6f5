#pragma once

#include "base/Result.h"

#include <array>
#include <vector>

/// What the tool asked of the network, and what the host made of it. Its text is `printable`.
namespace mayfly {

enum class Decision { Denied, Simulated, Allowed };

constexpr auto namesOf(Decision)
{
    return std::to_array<std::string_view>({"denied", "simulated", "allowed"});
}

struct HttpRequest {
    std::string method;
    std::string target;
    /// Empty if no answer came.
    std::optional<int64_t> status;
    /// Why the gateway did not pass it on.
    std::optional<std::string> refusal;
    /// The names of the secrets that the gateway put in.
    std::vector<std::string> secrets;
    MAYFLY_FIELDS(method, target, status, refusal, secrets)
};

/// One connection, or one attempt at it.
struct Contact {
    /// Its position among the run's contacts.
    int64_t number = 0;
    int64_t atMs = 0;
    /// As in the trace, and so guest-reported. 0 if it is not known.
    int64_t process = 0;
    /// The name that the tool looked up, or else the address that it dialled.
    std::string host;
    int64_t port = 0;
    Decision decision{};
    /// Why it was denied, failed or was cut short.
    std::optional<std::string> reason;
    /// What the host connected to.
    std::optional<std::string> address;
    bool tls = false;
    int64_t bytesSent = 0;
    int64_t bytesReceived = 0;
    std::vector<HttpRequest> requests;
    /// The beginning of what the tool sent, inside any TLS, with placeholders for secrets.
    std::string sentBase64;
    MAYFLY_FIELDS(number, atMs, process, host, port, decision, reason, address, tls, bytesSent, bytesReceived,
                  requests, sentBase64)
};

/// A secret that was lent to the run's gateway. Never its value.
struct SecretLease {
    std::string id;
    std::string secret;
    std::string host;
    std::string header;
    std::string variable;
    MAYFLY_FIELDS(id, secret, host, header, variable)
};

struct Traffic {
    std::vector<Contact> contacts;
    /// Attempts past the policy's limit. All were denied, and only counted.
    int64_t unlistedAttempts = 0;
    std::vector<SecretLease> leases;
    MAYFLY_FIELDS(contacts, unlistedAttempts, leases)
};

} // namespace mayfly
