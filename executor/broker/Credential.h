#pragma once

#include "base/Files.h"
#include "transport/Certificates.h"

namespace mayfly::broker {

using Certificates = std::vector<Owned<X509>>;

/// What one end of a connection shows: its certificate and key, and any intermediate authorities.
struct Credential {
    x509::Identity identity;
    Certificates chain;

    /// Without `keyFile`, the key is in the same file.
    static Result<Credential> read(const Path& file, const std::optional<std::string>& keyFile = {});

    /// All of it, the private key too.
    [[nodiscard]] std::string pem() const;
    Status showIn(SSL_CTX* context) const;
};

Result<Certificates> readCertificates(const Path& file);
std::string pemOf(const Certificates& certificates);

/// Whether one of `authorities` vouches for the certificate now, for this use.
Status checkVouchedFor(X509* certificate, const Certificates& chain, const Certificates& authorities,
                       x509::Use use);

/// RFC 3339.
std::string expiryOf(const X509* certificate);

} // namespace mayfly::broker
