#pragma once

#include "base/Home.h"
#include "broker/Credential.h"

namespace mayfly::broker {

enum class Access {
    /// Asks for runs, and reads their output.
    Invoke,
    /// Asks only whether a sandbox is gone.
    ReadOnly,
};

constexpr auto namesOf(Access)
{
    return std::to_array<std::string_view>({"invoke", "read-only"});
}

struct Client {
    std::string fingerprint;
    std::string tenant;
    Access access = Access::ReadOnly;
    std::string admittedAt;
    std::string expiresAt;
    std::optional<std::string> revokedAt;
    MAYFLY_FIELDS(fingerprint, tenant, access, admittedAt, expiresAt, revokedAt)
};

/// Which certificate is which tenant's. Nothing is cached, so a change counts at once.
class ClientFolder {
public:
    explicit ClientFolder(const Home& home)
        : m_folder(home.broker() / "clients")
    {
    }

    /// The record that `save` would need for a certificate. One that has a record, even a revoked one, is
    /// refused.
    Result<Client> draft(const X509* certificate, const std::string& tenant, Access access) const;
    Status save(const Client& client) const;

    Result<std::optional<Client>> find(const std::string& fingerprint) const;
    /// By the start of its fingerprint, as any common tool prints it.
    Result<Client> choose(std::string_view word) const;
    /// Oldest first.
    Result<std::vector<Client>> list() const;

private:
    Path m_folder;
};

/// It must suit both the protocol and a policy's list.
Status checkTenant(const std::string& tenant);

} // namespace mayfly::broker
