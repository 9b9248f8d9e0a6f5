#pragma once

#include "gateway/Peer.h"

namespace mayfly::gateway {

/// One run's certificate authority. Its key exists only in this object.
class Issuer {
public:
    /// Gives the name to certify, from the one that the tool asks for, which may be empty.
    using NameChoice = std::function<Result<std::string>(const std::string& asked)>;

    Issuer();

    [[nodiscard]] std::string certificatePem() const;

    /// Answers the tool's TLS with a certificate made for the occasion.
    Status impersonate(Peer& tool, const NameChoice& choose) const;

private:
    [[nodiscard]] Owned<X509> certify(const std::string& name) const;

    Owned<EVP_PKEY> m_key;
    Owned<EVP_PKEY> m_siteKey;
    Owned<X509> m_certificate;
    Owned<SSL_CTX> m_context;
};

} // namespace mayfly::gateway
