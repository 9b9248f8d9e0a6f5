#include "gateway/Issuer.h"

#include "base/Random.h"

#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <stdexcept>

namespace mayfly::gateway {
namespace {

/// With these arguments, OpenSSL fails only for want of memory or entropy.
template <class Outcome>
Outcome sure(Outcome outcome)
{
    if (!outcome)
        throw std::runtime_error("OpenSSL failed to make a certificate");
    return outcome;
}

const unsigned char* octets(std::string_view text)
{
    return reinterpret_cast<const unsigned char*>(text.data());
}

Owned<EVP_PKEY> newKey()
{
    return {sure(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256")), EVP_PKEY_free};
}

/// Unsigned, with all that strict verification asks of both an authority and a site. With no `issuer` it is
/// its own.
Owned<X509> draft(EVP_PKEY* key, const std::string& organization, X509* issuer,
                  std::initializer_list<std::pair<int, const char*>> uses)
{
    constexpr long day = 24L * 60 * 60;
    Owned<X509> certificate(sure(X509_new()), X509_free);
    X509* made = certificate.get();
    X509* signer = issuer ? issuer : made;
    const std::string serial = '\x01' + randomBytes(15);
    sure(X509_set_version(made, X509_VERSION_3));
    sure(ASN1_STRING_set(X509_get_serialNumber(made), serial.data(), static_cast<int>(serial.size())));
    sure(X509_gmtime_adj(X509_getm_notBefore(made), -day));
    sure(X509_gmtime_adj(X509_getm_notAfter(made), 90 * day));
    sure(X509_set_pubkey(made, key));
    sure(X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "O", MBSTRING_ASC, octets(organization), -1,
                                    -1, 0));
    sure(X509_set_issuer_name(made, X509_get_subject_name(signer)));

    X509V3_CTX context{};
    X509V3_set_ctx(&context, signer, made, nullptr, nullptr, 0);
    const auto extend = [&](int kind, const char* value) {
        const Owned<X509_EXTENSION> extension(sure(X509V3_EXT_conf_nid(nullptr, &context, kind, value)),
                                              X509_EXTENSION_free);
        sure(X509_add_ext(made, extension.get(), -1));
    };
    extend(NID_subject_key_identifier, "hash");
    extend(NID_authority_key_identifier, "keyid:always");
    for (const auto& [kind, value] : uses)
        extend(kind, value);
    return certificate;
}

int chooseHttp1(SSL*, const unsigned char** chosen, unsigned char* chosenSize, const unsigned char* offered,
                unsigned offeredSize, void*)
{
    constexpr std::string_view spoken = "\x08http/1.1";
    const int outcome = SSL_select_next_proto(const_cast<unsigned char**>(chosen), chosenSize, octets(spoken),
                                              spoken.size(), offered, offeredSize);
    return outcome == OPENSSL_NPN_NEGOTIATED ? SSL_TLSEXT_ERR_OK : SSL_TLSEXT_ERR_NOACK;
}

} // namespace

Issuer::Issuer()
    : m_key(newKey())
    , m_siteKey(newKey())
    , m_certificate(draft(m_key.get(), uniqueId("mayfly"), nullptr,
                          {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"},
                           {NID_key_usage, "critical,keyCertSign,cRLSign"}}))
    , m_context(sure(SSL_CTX_new(TLS_server_method())), SSL_CTX_free)
{
    sure(X509_sign(m_certificate.get(), m_key.get(), EVP_sha256()));
    SSL_CTX_set_alpn_select_cb(m_context.get(), chooseHttp1, nullptr);
    // A resumed session would skip the choice of name.
    SSL_CTX_set_session_cache_mode(m_context.get(), SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(m_context.get(), SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(m_context.get(), 0);
}

std::string Issuer::certificatePem() const
{
    const Owned<BIO> memory(sure(BIO_new(BIO_s_mem())), BIO_free_all);
    sure(PEM_write_bio_X509(memory.get(), m_certificate.get()));
    char* text = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &text);
    return {text, static_cast<size_t>(size)};
}

Owned<X509> Issuer::certify(const std::string& name) const
{
    Owned<X509> certificate = draft(m_siteKey.get(), "Mayfly gateway", m_certificate.get(),
                                    {{NID_basic_constraints, "critical,CA:FALSE"},
                                     {NID_key_usage, "critical,digitalSignature"},
                                     {NID_ext_key_usage, "serverAuth"}});
    // Not from a line of configuration, in which the tool's name could add others.
    const Owned<GENERAL_NAMES> names(sure(GENERAL_NAMES_new()), GENERAL_NAMES_free);
    const Owned<ASN1_OCTET_STRING> address(a2i_IPADDRESS(name.c_str()), ASN1_OCTET_STRING_free);
    sure(sk_GENERAL_NAME_push(
        names.get(),
        sure(a2i_GENERAL_NAME(nullptr, nullptr, nullptr, address ? GEN_IPADD : GEN_DNS, name.c_str(), 0))));
    sure(X509_add1_ext_i2d(certificate.get(), NID_subject_alt_name, names.get(), 0, X509V3_ADD_DEFAULT) == 1);
    sure(X509_sign(certificate.get(), m_key.get(), EVP_sha256()));
    return certificate;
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
