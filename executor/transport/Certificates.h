#pragma once

#include "base/Result.h"
#include "base/Time.h"

#include <openssl/types.h>

#include <memory>
#include <vector>

namespace mayfly {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

namespace x509 {

enum class Use { Authority, Server, Client };

struct Subject {
    Use use{};
    std::string organization;
    /// Left out if it is empty.
    std::string commonName;
    /// A server's names and addresses.
    std::vector<std::string> hosts;
    std::chrono::days lifetime{90};
};

/// A certificate and its private key.
struct Identity {
    Owned<X509> certificate;
    Owned<EVP_PKEY> key;

    /// With a new key. Without an `issuer`, it signs itself.
    static Identity make(const Subject& subject, const Identity* issuer = nullptr);
};

/// ECDSA on P-256, which every TLS client accepts.
Owned<EVP_PKEY> newKey();

/// With all that strict verification asks for.
Owned<X509> certify(const Subject& subject, EVP_PKEY* key, const Identity* issuer);

std::string pemOf(const X509* certificate);
/// Every certificate in the text, of which there is at least one.
Result<std::vector<Owned<X509>>> certificatesIn(std::string_view pem);
/// The SHA-256 of its DER, in hex.
std::string fingerprintOf(const X509* certificate);

} // namespace x509
} // namespace mayfly
