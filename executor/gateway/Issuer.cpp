#include "gateway/Issuer.h"

#include "base/Random.h"
#include "transport/Sure.h"

#include <openssl/ssl.h>

namespace mayfly::gateway {
namespace {

int chooseHttp1(SSL*, const unsigned char** chosen, unsigned char* chosenSize, const unsigned char* offered,
                unsigned offeredSize, void*)
{
    constexpr std::string_view spoken = "\x08http/1.1";
    const int outcome = SSL_select_next_proto(const_cast<unsigned char**>(chosen), chosenSize,
                                              reinterpret_cast<const unsigned char*>(spoken.data()),
                                              spoken.size(), offered, offeredSize);
    return outcome == OPENSSL_NPN_NEGOTIATED ? SSL_TLSEXT_ERR_OK : SSL_TLSEXT_ERR_NOACK;
}

} // namespace

Issuer::Issuer()
    : m_authority(x509::Identity::make({x509::Use::Authority, uniqueId("mayfly")}))
    , m_siteKey(x509::newKey())
    , m_context(sure(SSL_CTX_new(TLS_server_method())), SSL_CTX_free)
{
    SSL_CTX_set_alpn_select_cb(m_context.get(), chooseHttp1, nullptr);
    // A resumed session would skip the choice of name.
    SSL_CTX_set_session_cache_mode(m_context.get(), SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(m_context.get(), SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(m_context.get(), 0);
}

Owned<X509> Issuer::certify(const std::string& name) const
{
    return x509::certify({.use = x509::Use::Server, .organization = "Mayfly gateway", .hosts = {name}},
                         m_siteKey.get(), &m_authority);
}

Status Issuer::impersonate(Peer& tool, const NameChoice& choose) const
{
    Result<std::string> name;
    std::function<bool(SSL*)> present = [&](SSL* session) {
        const char* asked = SSL_get_servername(session, TLSEXT_NAMETYPE_host_name);
        name = choose(asked ? asked : "");
        return name && SSL_use_cert_and_key(session, certify(*name).get(), m_siteKey.get(), nullptr, 1) == 1;
    };
    Owned<SSL> session(sure(SSL_new(m_context.get())), SSL_free);
    SSL_set_accept_state(session.get());
    SSL_set_cert_cb(
        session.get(),
        [](SSL* tls, void* call) { return (*static_cast<decltype(present)*>(call))(tls) ? 1 : 0; }, &present);
    Status shaken = tool.handshake(std::move(session));
    SSL_set_cert_cb(tool.session(), nullptr, nullptr);
    TRY(std::move(name));
    return shaken;
}

} // namespace mayfly::gateway
