#pragma once

#include "base/Result.h"

#include <memory>

struct evp_pkey_st;

namespace mayfly {

/// An Ed25519 public key.
class PublicKey {
public:
    static Result<PublicKey> fromRaw(std::string_view bytes);
    static Result<PublicKey> fromPem(std::string_view pem);

    [[nodiscard]] const std::string& raw() const { return m_raw; }
    [[nodiscard]] std::string pem() const;
    /// The RFC 7638 thumbprint.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] bool verifies(std::string_view message, std::string_view signature) const;

private:
    friend class PrivateKey;
    explicit PublicKey(std::shared_ptr<evp_pkey_st> key);

    std::shared_ptr<evp_pkey_st> m_key;
    std::string m_raw;
};

/// An Ed25519 private key. Safe to share between threads.
class PrivateKey {
public:
    static PrivateKey generate();
    static Result<PrivateKey> fromPem(std::string_view pem);

    /// PKCS#8.
    [[nodiscard]] std::string pem() const;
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
