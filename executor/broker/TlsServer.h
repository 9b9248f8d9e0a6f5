#pragma once

#include "broker/Credential.h"
#include "transport/Peer.h"

namespace mayfly::broker {

/// One that shows `credential` and resumes no session. It asks for no certificate.
Result<Owned<SSL_CTX>> makeServerContext(const Credential& credential);

/// From now on, a handshake fails unless one of `authorities` vouches for the client.
void demandClientsOf(SSL_CTX* context, const Certificates& authorities);

/// Begins TLS, and gives the fingerprint of the client's certificate. It fails if there is none.
Result<std::string> greetClient(Peer& client, SSL_CTX* context);

} // namespace mayfly::broker
