#pragma once

#include "transport/Peer.h"

namespace mayfly::gateway {

/// One run's certificate authority. Its key exists only in this object.
class Issuer {
public:
    /// Gives the name to certify, from the one that the tool asks for, which may be empty.
    using NameChoice = std::function<Result<std::string>(const std::string& asked)>;

    Issuer();

    [[nodiscard]] std::string certificatePem() const { return x509::pemOf(m_authority.certificate.get()); }

    /// Answers the tool's TLS with a certificate made for the occasion.
    Status impersonate(Peer& tool, const NameChoice& choose) const;

private:
    [[nodiscard]] Owned<X509> certify(const std::string& name) const;

    x509::Identity m_authority;
    Owned<EVP_PKEY> m_siteKey;
    Owned<SSL_CTX> m_context;
};

} // namespace mayfly::gateway
