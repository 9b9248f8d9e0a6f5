#include "gateway/ServerTrust.h"

#include "transport/TlsClient.h"

#include <openssl/ssl.h>

namespace mayfly::gateway {

void ServerTrust::load()
{
    Owned<SSL_CTX> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    if (!context || SSL_CTX_load_verify_file(context.get(), m_certificates.c_str()) != 1)
        return;
    m_context = std::move(context);
}

Status ServerTrust::secure(Peer& server, const std::string& host)
{
    std::call_once(m_loaded, &ServerTrust::load, this);
    if (!m_context)
        return fail(
            "no server can be verified, because this machine's trust store is not a file of certificates");
    return greetServer(server, m_context.get(), host);
}

} // namespace mayfly::gateway
