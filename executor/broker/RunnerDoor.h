#pragma once

#include "broker/RefusalLog.h"
#include "transport/Peer.h"

namespace mayfly::broker {

/// Asks for a certificate and takes any: only the engine can tell a runner's, which has signed itself.
void demandAnyCertificate(SSL_CTX* context);

/// Serves a connection from what claims to be a Pod's runner. If the engine takes it, this passes its bytes
/// until the run ends. Anyone else is sent nothing.
Status attendRunner(const EngineClient& engine, Fd socket, SSL_CTX* context, RefusalLog& refusals,
                    int stopFd);

} // namespace mayfly::broker
