#pragma once

#include "transport/Peer.h"

namespace mayfly {

/// Begins TLS, and fails unless the authorities that `context` trusts vouch for the server as `host`.
Status greetServer(Peer& server, SSL_CTX* context, const std::string& host);

/// One that trusts only the certificates in `authorityPem`, and shows `identity`.
Result<Owned<SSL_CTX>> makeClientContext(std::string_view authorityPem, const x509::Identity& identity);

} // namespace mayfly
