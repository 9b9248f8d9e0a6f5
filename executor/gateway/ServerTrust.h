#pragma once

#include "base/Files.h"
#include "transport/Peer.h"

namespace mayfly::gateway {

/// The authorities that may vouch for a server.
class ServerTrust {
public:
    explicit ServerTrust(Path certificates)
        : m_certificates(std::move(certificates))
    {
    }

    /// Begins TLS, and fails unless the server proves to be `host`.
    Status secure(Peer& server, const std::string& host);

private:
    void load();

    Path m_certificates;
    /// Only when first needed: a system's store takes longer to read than the jail takes to start.
    std::once_flag m_loaded;
    Owned<SSL_CTX> m_context{nullptr, nullptr};
};

} // namespace mayfly::gateway
