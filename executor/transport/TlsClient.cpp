#include "transport/TlsClient.h"

#include "transport/Sure.h"

#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace mayfly {

Status greetServer(Peer& server, SSL_CTX* context, const std::string& host)
{
    Owned<SSL> session(SSL_new(context), SSL_free);
    if (!session || host.empty() || SSL_set1_host(session.get(), host.c_str()) != 1)
        return fail("cannot ask for a certificate for {}", host);
    SSL_set_verify(session.get(), SSL_VERIFY_PEER, nullptr);
    SSL_set_min_proto_version(session.get(), TLS1_2_VERSION);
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

Result<Owned<SSL_CTX>> makeClientContext(std::string_view authorityPem, const x509::Identity& identity)
{
    Owned<SSL_CTX> context(sure(SSL_CTX_new(TLS_client_method())), SSL_CTX_free);
    for (const Owned<X509>& authority : TRY(x509::certificatesIn(authorityPem).during("the authority")))
        sure(X509_STORE_add_cert(SSL_CTX_get_cert_store(context.get()), authority.get()));
    // An intermediate authority is an anchor too, if it was the one that was named.
    X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(context.get()), X509_V_FLAG_PARTIAL_CHAIN);
    if (SSL_CTX_use_cert_and_key(context.get(), identity.certificate.get(), identity.key.get(), nullptr, 1) !=
        1)
        return refuse("the key does not belong to the certificate");
    return context;
}

} // namespace mayfly
