#include "broker/Credential.h"

#include "transport/Sure.h"

#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace mayfly::broker {
namespace {

Result<Owned<EVP_PKEY>> readKey(const Path& file)
{
    const std::string pem = TRY(readFile(file, mib));
    const Owned<BIO> memory(sure(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size()))), BIO_free_all);
    const auto neverPrompt = [](char*, int, int, void*) { return -1; };
    Owned<EVP_PKEY> key(PEM_read_bio_PrivateKey(memory.get(), nullptr, neverPrompt, nullptr), EVP_PKEY_free);
    if (!key)
        return refuse("{} holds no private key in PEM, or only one with a passphrase", file.native())
            .withCure("Name the key's file with its own option. `openssl pkey` removes a passphrase.");
    return key;
}

} // namespace

Result<Credential> Credential::read(const Path& file, const std::optional<std::string>& keyFile)
{
    Certificates chain = TRY(readCertificates(file));
    Owned<EVP_PKEY> key = TRY(readKey(keyFile.value_or(file)));
    x509::Identity identity{std::move(chain.front()), std::move(key)};
    chain.erase(chain.begin());
    if (X509_check_private_key(identity.certificate.get(), identity.key.get()) != 1)
        return refuse("the key in {} does not belong to the first certificate in {}", keyFile.value_or(file),
                      file.native());
    return Credential{std::move(identity), std::move(chain)};
}

std::string Credential::pem() const
{
    const Owned<BIO> memory(sure(BIO_new(BIO_s_mem())), BIO_free_all);
    sure(PEM_write_bio_PrivateKey(memory.get(), identity.key.get(), nullptr, nullptr, 0, nullptr, nullptr));
    char* key = nullptr;
    const long size = BIO_get_mem_data(memory.get(), &key);
    return x509::pemOf(identity.certificate.get()) + pemOf(chain) + std::string(key, size);
}

Status Credential::showIn(SSL_CTX* context) const
{
    const auto add = [&](const Owned<X509>& link) {
        return SSL_CTX_add1_chain_cert(context, link.get()) == 1;
    };
    if (SSL_CTX_use_cert_and_key(context, identity.certificate.get(), identity.key.get(), nullptr, 1) != 1 ||
        !std::ranges::all_of(chain, add))
        return refuse("a certificate's key or signature is too weak for TLS")
            .withCure("Have a new one issued.");
    return {};
}

Result<Certificates> readCertificates(const Path& file)
{
    return x509::certificatesIn(TRY(readFile(file, mib))).during(file.native());
}

std::string pemOf(const Certificates& certificates)
{
    std::string pem;
    for (const Owned<X509>& certificate : certificates)
        pem += x509::pemOf(certificate.get());
    return pem;
}

Status checkVouchedFor(X509* certificate, const Certificates& chain, const Certificates& authorities,
                       x509::Use use)
{
    const Owned<X509_STORE> store(sure(X509_STORE_new()), X509_STORE_free);
    for (const Owned<X509>& authority : authorities)
        sure(X509_STORE_add_cert(store.get(), authority.get()));
    const Owned<STACK_OF(X509)> links(sure(sk_X509_new_null()),
                                      [](STACK_OF(X509) * all) { sk_X509_free(all); });
    for (const Owned<X509>& link : chain)
        sure(sk_X509_push(links.get(), link.get()));
    const Owned<X509_STORE_CTX> check(sure(X509_STORE_CTX_new()), X509_STORE_CTX_free);
    sure(X509_STORE_CTX_init(check.get(), store.get(), certificate, links.get()));
    X509_STORE_CTX_set_flags(check.get(), X509_V_FLAG_PARTIAL_CHAIN);
    sure(X509_STORE_CTX_set_purpose(check.get(), use == x509::Use::Server ? X509_PURPOSE_SSL_SERVER
                                                                          : X509_PURPOSE_SSL_CLIENT));
    if (X509_verify_cert(check.get()) != 1)
        return refuse("the broker's authority does not vouch for it as a {}: {}",
                      use == x509::Use::Server ? "server" : "client",
                      X509_verify_cert_error_string(X509_STORE_CTX_get_error(check.get())));
    return {};
}

std::string expiryOf(const X509* certificate)
{
    std::tm time{};
    ASN1_TIME_to_tm(X509_get0_notAfter(certificate), &time);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%T.000Z", &time)};
}

} // namespace mayfly::broker
