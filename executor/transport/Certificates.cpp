#include "transport/Certificates.h"

#include "base/Random.h"
#include "base/Text.h"
#include "transport/Sure.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace mayfly::x509 {
namespace {

void addName(X509* certificate, const char* field, const std::string& text)
{
    if (!text.empty())
        sure(X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), field, MBSTRING_UTF8,
                                        reinterpret_cast<const unsigned char*>(text.c_str()), -1, -1, 0));
}

void addUses(X509* certificate, X509* signer, Use use)
{
    X509V3_CTX context{};
    X509V3_set_ctx(&context, signer, certificate, nullptr, nullptr, 0);
    const auto extend = [&](int kind, const char* value) {
        const Owned<X509_EXTENSION> extension(sure(X509V3_EXT_conf_nid(nullptr, &context, kind, value)),
                                              X509_EXTENSION_free);
        sure(X509_add_ext(certificate, extension.get(), -1));
    };
    extend(NID_subject_key_identifier, "hash");
    extend(NID_authority_key_identifier, "keyid,issuer");
    const bool signs = use == Use::Authority;
    extend(NID_basic_constraints, signs ? "critical,CA:TRUE,pathlen:0" : "critical,CA:FALSE");
    extend(NID_key_usage, signs ? "critical,keyCertSign,cRLSign" : "critical,digitalSignature");
    if (!signs)
        extend(NID_ext_key_usage, use == Use::Server ? "serverAuth" : "clientAuth");
}

/// Not from a line of configuration, in which one name could add others.
void addHosts(X509* certificate, const std::vector<std::string>& hosts)
{
    const Owned<GENERAL_NAMES> names(sure(GENERAL_NAMES_new()), GENERAL_NAMES_free);
    for (const std::string& host : hosts) {
        const Owned<ASN1_OCTET_STRING> address(a2i_IPADDRESS(host.c_str()), ASN1_OCTET_STRING_free);
        sure(sk_GENERAL_NAME_push(names.get(),
                                  sure(a2i_GENERAL_NAME(nullptr, nullptr, nullptr,
                                                        address ? GEN_IPADD : GEN_DNS, host.c_str(), 0))));
    }
    sure(X509_add1_ext_i2d(certificate, NID_subject_alt_name, names.get(), 0, X509V3_ADD_DEFAULT) == 1);
}

} // namespace

Identity Identity::make(const Subject& subject, const Identity* issuer)
{
    Owned<EVP_PKEY> key = newKey();
    Owned<X509> certificate = certify(subject, key.get(), issuer);
    return {std::move(certificate), std::move(key)};
}

Owned<EVP_PKEY> newKey()
{
    return {sure(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256")), EVP_PKEY_free};
}

Owned<X509> certify(const Subject& subject, EVP_PKEY* key, const Identity* issuer)
{
    Owned<X509> certificate(sure(X509_new()), X509_free);
    X509* made = certificate.get();
    X509* signer = issuer ? issuer->certificate.get() : made;
    const std::string serial = '\x01' + randomBytes(15);
    sure(X509_set_version(made, X509_VERSION_3));
    sure(ASN1_STRING_set(X509_get_serialNumber(made), serial.data(), static_cast<int>(serial.size())));
    // A day early, for a peer whose clock is behind.
    sure(X509_time_adj_ex(X509_getm_notBefore(made), -1, 0, nullptr));
    sure(X509_time_adj_ex(X509_getm_notAfter(made), static_cast<int>(subject.lifetime.count()), 0, nullptr));
    sure(X509_set_pubkey(made, key));
    addName(made, "O", subject.organization);
    addName(made, "CN", subject.commonName);
    sure(X509_set_issuer_name(made, X509_get_subject_name(signer)));
    addUses(made, signer, subject.use);
    if (!subject.hosts.empty())
        addHosts(made, subject.hosts);
    // With the digest that suits the key.
    sure(X509_sign(made, issuer ? issuer->key.get() : key, nullptr));
    return certificate;
}

std::string pemOf(const X509* certificate)
{
    const Owned<BIO> memory(sure(BIO_new(BIO_s_mem())), BIO_free_all);
    sure(PEM_write_bio_X509(memory.get(), certificate));
    char* text = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &text);
    return {text, static_cast<size_t>(size)};
}

Result<std::vector<Owned<X509>>> certificatesIn(std::string_view pem)
{
    const Owned<BIO> memory(
        sure(BIO_new_mem_buf(pem.empty() ? "" : pem.data(), static_cast<int>(pem.size()))), BIO_free_all);
    std::vector<Owned<X509>> all;
    ERR_clear_error();
    while (X509* next = PEM_read_bio_X509(memory.get(), nullptr, nullptr, nullptr))
        all.emplace_back(next, X509_free);
    if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE)
        return refuse("one of its certificates is damaged");
    if (all.empty())
        return refuse("it holds no certificate in PEM");
    return all;
}

std::string fingerprintOf(const X509* certificate)
{
    std::string digest(SHA256_DIGEST_LENGTH, '\0');
    sure(X509_digest(certificate, EVP_sha256(), reinterpret_cast<unsigned char*>(digest.data()), nullptr));
    return toHex(digest);
}

} // namespace mayfly::x509
