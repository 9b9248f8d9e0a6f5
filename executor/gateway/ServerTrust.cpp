#include "gateway/ServerTrust.h"

#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace mayfly::gateway {

void ServerTrust::load()
{
    Owned<SSL_CTX> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    if (!context || SSL_CTX_load_verify_file(context.get(), m_certificates.c_str()) != 1)
        return;
    SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
    SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
    m_context = std::move(context);
}

Status ServerTrust::secure(Peer& server, const std::string& host)
{
    std::call_once(m_loaded, &ServerTrust::load, this);
    if (!m_context)
        return fail(
            "no server can be verified, because this machine's trust store is not a file of certificates");

    Owned<SSL> session(SSL_new(m_context.get()), SSL_free);
    if (!session || host.empty() || SSL_set1_host(session.get(), host.c_str()) != 1)
        return fail("cannot ask for a certificate for {}", host);
    SSL_set_hostflags(session.get(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    if (const Owned<ASN1_OCTET_STRING> address(a2i_IPADDRESS(host.c_str()), ASN1_OCTET_STRING_free); !address)
        SSL_set_tlsext_host_name(session.get(), host.c_str());
    SSL_set_connect_state(session.get());

    Status shaken = server.handshake(std::move(session));
    if (const long verdict = SSL_get_verify_result(server.session()); verdict != X509_V_OK)
        return fail("the server's certificate is not trusted for {}: {}", host,
                    X509_verify_cert_error_string(verdict));
    return shaken;
}

} // namespace mayfly::gateway
