#include "trust/Keys.h"

#include "base/Sha256.h"
#include "trust/Base64.h"

#include <openssl/evp.h>
#include <openssl/pem.h>

#include <stdexcept>

namespace mayfly {
namespace {

using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;
using DigestContext = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;
using KeyHandle = std::shared_ptr<EVP_PKEY>;

const unsigned char* bytesOf(std::string_view text)
{
    return reinterpret_cast<const unsigned char*>(text.data());
}

/// With a sound key, OpenSSL fails only for want of memory or entropy.
void require(bool succeeded)
{
    if (!succeeded)
        throw std::runtime_error("OpenSSL failed on a valid Ed25519 key");
}

Result<KeyHandle> ownEd25519(EVP_PKEY* key)
{
    KeyHandle owned(key, EVP_PKEY_free);
    if (!key || EVP_PKEY_get_base_id(key) != EVP_PKEY_ED25519)
        return refuse("it is not an Ed25519 key");
    return owned;
}

Result<KeyHandle> readPem(std::string_view pem, decltype(PEM_read_bio_PUBKEY)* reader)
{
    const Bio source(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    const auto noPassphrase = [](char*, int, int, void*) { return -1; };
    return ownEd25519(reader(source.get(), nullptr, noPassphrase, nullptr));
}

std::string writePem(const std::function<int(BIO*)>& writer)
{
    const Bio sink(BIO_new(BIO_s_mem()), BIO_free);
    require(sink && writer(sink.get()) == 1);
    char* text = nullptr;
    const long length = BIO_get_mem_data(sink.get(), &text);
    return {text, static_cast<size_t>(length)};
}

} // namespace

PublicKey::PublicKey(KeyHandle key)
    : m_key(std::move(key))
    , m_raw(32, '\0')
{
    size_t length = m_raw.size();
    require(EVP_PKEY_get_raw_public_key(m_key.get(), reinterpret_cast<unsigned char*>(m_raw.data()),
                                        &length) == 1);
}

Result<PublicKey> PublicKey::fromRaw(std::string_view bytes)
{
    return PublicKey(TRY(
        ownEd25519(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, bytesOf(bytes), bytes.size()))));
}

Result<PublicKey> PublicKey::fromPem(std::string_view pem)
{
    return PublicKey(TRY(readPem(pem, PEM_read_bio_PUBKEY)));
}

std::string PublicKey::pem() const
{
    return writePem([this](BIO* sink) { return PEM_write_bio_PUBKEY(sink, m_key.get()); });
}

std::string PublicKey::id() const
{
    const std::string jwk = fmt::format(R"({{"crv":"Ed25519","kty":"OKP","x":"{}"}})", toBase64Url(m_raw));
    return toBase64Url(Sha256().add(jwk).raw());
}

bool PublicKey::verifies(std::string_view message, std::string_view signature) const
{
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    return context && EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, m_key.get()) == 1 &&
           EVP_DigestVerify(context.get(), bytesOf(signature), signature.size(), bytesOf(message),
                            message.size()) == 1;
}

PrivateKey PrivateKey::generate()
{
    const auto key = ownEd25519(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"));
    require(key.has_value());
    return PrivateKey(*key);
}

Result<PrivateKey> PrivateKey::fromPem(std::string_view pem)
{
    return PrivateKey(TRY(readPem(pem, PEM_read_bio_PrivateKey)));
}

std::string PrivateKey::pem() const
{
    return writePem([this](BIO* sink) {
        return PEM_write_bio_PKCS8PrivateKey(sink, m_key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    });
}

std::string PrivateKey::sign(std::string_view message) const
{
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    std::string signature(64, '\0');
    size_t length = signature.size();
    require(context && EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, m_key.get()) == 1 &&
            EVP_DigestSign(context.get(), reinterpret_cast<unsigned char*>(signature.data()), &length,
                           bytesOf(message), message.size()) == 1);
    return signature;
}

} // namespace mayfly
