#include "trust/Keys.h"

#include "base/Sha256.h"
#include "base/Text.h"
#include "trust/Base64.h"

#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>

#include <set>
#include <stdexcept>

namespace mayfly {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;
using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;
using DigestContext = Owned<EVP_MD_CTX>;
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

Result<KeyHandle> readPem(std::string_view pem, decltype(PEM_read_bio_PUBKEY)* reader,
                          std::string passphrase = {})
{
    const Bio source(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
    // Given none at all, OpenSSL would ask on the terminal.
    return ownEd25519(reader(source.get(), nullptr, nullptr, passphrase.data()));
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
    const std::string jwk = fmt::format(R"({{"crv":"Ed25519","kty":"OKP","x":"{}"}})", toBase64Url(m_raw));
    m_id = toBase64Url(Sha256().add(jwk).raw());
}

Result<PublicKey> PublicKey::fromRaw(std::string_view bytes)
{
    return PublicKey(TRY(
        ownEd25519(EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, bytesOf(bytes), bytes.size()))));
}

Result<PublicKey> PublicKey::fromBase64Url(std::string_view text)
{
    return fromRaw(mayfly::fromBase64Url(text).value_or(""));
}

Result<PublicKey> PublicKey::fromPem(std::string_view pem)
{
    return PublicKey(TRY(readPem(pem, PEM_read_bio_PUBKEY)));
}

std::string PublicKey::pem() const
{
    return writePem([this](BIO* sink) { return PEM_write_bio_PUBKEY(sink, m_key.get()); });
}

bool PublicKey::verifies(std::string_view message, std::string_view signature) const
{
    // One run reads the same checkpoint, policy and receipts dozens of times. The same bytes get the same
    // answer.
    constexpr size_t mostRemembered = 256;
    thread_local std::set<std::string> found;
    std::string question = sha256Hex(message) + m_raw + std::string(signature);
    if (found.contains(question))
        return true;
    const DigestContext context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    if (!context || EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, m_key.get()) != 1 ||
        EVP_DigestVerify(context.get(), bytesOf(signature), signature.size(), bytesOf(message),
                         message.size()) != 1)
        return false;
    if (found.size() == mostRemembered)
        found.clear();
    found.insert(std::move(question));
    return true;
}

PrivateKey PrivateKey::generate()
{
    const auto key = ownEd25519(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"));
    require(key.has_value());
    return PrivateKey(*key);
}

Result<PrivateKey> PrivateKey::fromPem(std::string_view pem, const Passphrase& passphrase)
{
    auto key = readPem(pem, PEM_read_bio_PrivateKey, passphrase.value_or(""));
    if (!key && needsPassphrase(pem))
        return refuse("{}", passphrase ? "the passphrase is wrong, or it is not an Ed25519 key"
                                       : "it is protected by a passphrase");
    return PrivateKey(TRY(std::move(key)));
}

bool PrivateKey::needsPassphrase(std::string_view pem)
{
    return mentions(pem, "-----BEGIN " PEM_STRING_PKCS8 "-----");
}

std::string PrivateKey::pem(const Passphrase& passphrase) const
{
    const Owned<PKCS8_PRIV_KEY_INFO> plain(EVP_PKEY2PKCS8(m_key.get()), PKCS8_PRIV_KEY_INFO_free);
    require(plain != nullptr);
    if (!passphrase)
        return writePem([&](BIO* sink) { return PEM_write_bio_PKCS8_PRIV_KEY_INFO(sink, plain.get()); });

    // As much memory as other OpenSSL programs will spend on opening it (16 MiB), five times over.
    X509_ALGOR* scrypt = PKCS5_pbe2_set_scrypt(EVP_aes_256_cbc(), nullptr, 16, nullptr, 1 << 14, 8, 5);
    require(scrypt != nullptr);
    const Owned<X509_SIG> sealed(
        PKCS8_set0_pbe(passphrase->data(), static_cast<int>(passphrase->size()), plain.get(), scrypt),
        X509_SIG_free);
    require(sealed != nullptr);
    return writePem([&](BIO* sink) { return PEM_write_bio_PKCS8(sink, sealed.get()); });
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
