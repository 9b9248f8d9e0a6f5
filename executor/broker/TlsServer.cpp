#include "broker/TlsServer.h"

#include "transport/Sure.h"

#include <openssl/ssl.h>

namespace mayfly::broker {

Result<Owned<SSL_CTX>> makeServerContext(const Credential& credential)
{
    Owned<SSL_CTX> context(sure(SSL_CTX_new(TLS_server_method())), SSL_CTX_free);
    SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
    // A resumed session would skip the check of the client's certificate.
    SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(context.get(), SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(context.get(), 0);
    TRY(credential.showIn(context.get()));
    return context;
}

void demandClientsOf(SSL_CTX* context, const Certificates& authorities)
{
    for (const Owned<X509>& authority : authorities) {
        sure(X509_STORE_add_cert(SSL_CTX_get_cert_store(context), authority.get()));
        sure(SSL_CTX_add_client_CA(context, authority.get()));
    }
    X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(context), X509_V_FLAG_PARTIAL_CHAIN);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, nullptr);
}

Result<std::string> greetClient(Peer& client, SSL_CTX* context)
{
    Owned<SSL> session(sure(SSL_new(context)), SSL_free);
    SSL_set_accept_state(session.get());
    Status shaken = client.handshake(std::move(session));
    if (const long verdict = SSL_get_verify_result(client.session()); !shaken && verdict != X509_V_OK)
        return refuse("the client's certificate is not trusted: {}", X509_verify_cert_error_string(verdict));
    TRY(std::move(shaken));
    const X509* certificate = SSL_get0_peer_certificate(client.session());
    if (!certificate)
        return refuse("the client showed no certificate");
    return x509::fingerprintOf(certificate);
}

} // namespace mayfly::broker
