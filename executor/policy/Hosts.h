#pragma once

#include "base/Result.h"

#include <optional>

/// Names and addresses as text, in any spelling. Nothing here looks a name up.
namespace mayfly {

enum class Reach {
    Public,
    /// Private, shared or loopback: only by its exact address and port.
    Private,
    /// Link-local, metadata, multicast, unspecified or reserved: never.
    Forbidden,
};

struct HostKind {
    Reach reach{};
    /// "a loopback address".
    std::string_view words;
    /// Where a cloud hands out the machine's credentials.
    bool isMetadata = false;
};

/// A name is public unless it is that of a metadata service. An IPv6 address that stands for an IPv4 one is
/// of that one's kind.
HostKind kindOfHost(std::string_view host);

/// The usual spelling, if `text` is an address at all: 127.0.0.1 for 0x7f.1 and for [::ffff:7f00:1].
std::optional<std::string> canonicalAddress(std::string_view text);

/// The one spelling by which hosts are compared: a canonical address, or a name in lower case without a
/// final dot. Empty if `text` is neither.
std::optional<std::string> canonicalHost(std::string_view text);
bool isSameHost(std::string_view one, std::string_view other);

/// Whether a policy may name it. The error goes on from the name of the field.
Status checkListable(std::string_view host);

struct Destination {
    std::string host;
    int64_t port = 0;
};

/// From a URL, HOST:PORT or a bare host, which means port 443.
Result<Destination> parseDestination(std::string_view text);

/// HOST:PORT, with brackets around an IPv6 address.
std::string hostAndPort(std::string_view host, int64_t port);

} // namespace mayfly
