#pragma once

#include "base/Result.h"

#include <memory>
#include <optional>

struct evp_pkey_st;

namespace mayfly {

/// An Ed25519 public key.
class PublicKey {
public:
    static Result<PublicKey> fromRaw(std::string_view bytes);
    /// From a JWK's `x`.
    static Result<PublicKey> fromBase64Url(std::string_view text);
    static Result<PublicKey> fromPem(std::string_view pem);

    [[nodiscard]] const std::string& raw() const { return m_raw; }
    [[nodiscard]] std::string pem() const;
    /// The RFC 7638 thumbprint, which users know as its fingerprint.
    [[nodiscard]] std::string id() const { return m_id; }
    [[nodiscard]] bool verifies(std::string_view message, std::string_view signature) const;

private:
    friend class PrivateKey;
    explicit PublicKey(std::shared_ptr<evp_pkey_st> key);

    std::shared_ptr<evp_pkey_st> m_key;
    std::string m_raw;
    std::string m_id;
};

/// None for a key that is kept plain.
using Passphrase = std::optional<std::string>;

/// An Ed25519 private key. Safe to share between threads.
class PrivateKey {
public:
    static PrivateKey generate();
    static Result<PrivateKey> fromPem(std::string_view pem, const Passphrase& passphrase = {});
    static bool needsPassphrase(std::string_view pem);

    /// PKCS#8. With a passphrase, under scrypt and AES-256.
    [[nodiscard]] std::string pem(const Passphrase& passphrase = {}) const;
    [[nodiscard]] PublicKey publicKey() const { return PublicKey(m_key); }
    [[nodiscard]] std::string sign(std::string_view message) const;

private:
    explicit PrivateKey(std::shared_ptr<evp_pkey_st> key)
        : m_key(std::move(key))
    {
    }

    std::shared_ptr<evp_pkey_st> m_key;
};

} // namespace mayfly
