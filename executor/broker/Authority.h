#pragma once

#include "base/Home.h"
#include "broker/Credential.h"

namespace mayfly::broker {

/// The authority that vouches for the broker and its clients, and the broker's own certificate.
class Authority {
public:
    static constexpr int64_t longestDays = 3650;

    struct Plan {
        /// Beside those of the loopback.
        std::vector<std::string> hosts;
        /// Files to take in, in place of making what they hold.
        std::optional<std::string> authority;
        std::optional<std::string> authorityKey;
        std::optional<std::string> certificate;
        std::optional<std::string> key;
    };

    explicit Authority(const Home& home)
        : m_folder(home.broker())
    {
    }

    /// Never replaces an authority. It replaces the server's certificate only if the plan asks for one.
    Status setUp(const Plan& plan) const;

    [[nodiscard]] Path file() const { return m_folder / "ca.pem"; }
    Result<Certificates> certificates() const;
    Result<Credential> server() const;
    Result<Credential> issueClient(const std::string& tenant, int64_t days) const;

private:
    [[nodiscard]] Path signerFile() const { return m_folder / "signer.pem"; }
    [[nodiscard]] Path serverFile() const { return m_folder / "server.pem"; }
    Result<std::optional<Credential>> signerFor(const Plan& plan) const;
    Result<Certificates> authoritiesFor(const Plan& plan, const std::optional<Credential>& signer) const;

    Path m_folder;
};

} // namespace mayfly::broker
