#pragma once

#include "records/Traffic.h"

#include <variant>

/// `Start` goes over the jail's control channel. Routes and reports are packets on its stream.
namespace mayfly::gateway {

/// The attachment that holds the certificates by which servers are verified. Each secret is an attachment
/// too, named by its lease's id.
inline constexpr std::string_view trustStore = "trust-store";

/// After so many a connection is closed, so that every request can be listed.
inline constexpr size_t mostRequests = 100;

/// A secret on its way to a gateway, and what the tool is given in its place.
struct Loan {
    SecretLease lease;
    std::string placeholder;
    /// Not among the fields, so that no encoder ever writes it.
    std::string value;
    MAYFLY_FIELDS(lease, placeholder)
};

struct Start {
    /// The certificate of the run's authority, as PEM.
    using Reply = std::string;

    std::vector<Loan> loans;
    MAYFLY_FIELDS(loans)
};

/// Travels with the tool's socket and, unless it leads to the sinkhole, the server's.
struct Route {
    int64_t contact = 0;
    /// A name, or an address without brackets.
    std::string host;
    int64_t port = 0;
    /// Passes any bytes unread.
    bool raw = false;
    /// Another listed name that the tool may use for this host, if there is one.
    std::string alias;
    MAYFLY_FIELDS(contact, host, port, raw, alias)
};

/// The tool began TLS.
struct Secured {};

/// The next of what the tool sent, inside any TLS. It is reported before it is passed on.
struct Sent {
    std::string bytes;
    MAYFLY_FIELDS(bytes)
};

/// To the latest request.
struct Answered {
    int64_t status = 0;
    MAYFLY_FIELDS(status)
};

/// Why the connection is being cut short.
struct Broken {
    std::string reason;
    MAYFLY_FIELDS(reason)
};

/// A connection's last report.
struct Ended {};

using News = std::variant<Secured, Sent, HttpRequest, Answered, Broken, Ended>;

struct Report {
    int64_t contact = 0;
    News news;
    MAYFLY_FIELDS(contact, news)
};

} // namespace mayfly::gateway
