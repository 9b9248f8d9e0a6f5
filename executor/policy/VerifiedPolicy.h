#pragma once

#include "base/Time.h"
#include "policy/Policy.h"
#include "records/RunResult.h"
#include "trust/KeyRing.h"

namespace mayfly {

/// A valid policy that a trusted key signed. It cannot be changed, or made any other way.
class VerifiedPolicy {
public:
    static Result<VerifiedPolicy> verify(std::string_view token, const KeyRing& authors);
    /// Takes only what `signTrial` gives, and only while that lasts.
    static Result<VerifiedPolicy> verifyTrial(std::string_view token, const KeyRing& authors);

    const Policy& operator*() const { return m_policy; }
    const Policy* operator->() const { return &m_policy; }
    [[nodiscard]] const std::string& token() const { return m_token; }
    [[nodiscard]] PolicyRef ref() const;
    [[nodiscard]] bool isTrial() const { return m_trial; }

    Status permitsTenant(const std::string& tenant) const;
    Status permitsRuntime(Runtime runtime) const;
    Status permitsTerminal() const;

    /// The tool's whole environment as NAME=VALUE, if the caller may set all of `requested`.
    Result<std::vector<std::string>>
    environmentWith(const std::map<std::string, std::string>& requested) const;

private:
    VerifiedPolicy(Policy policy, std::string_view token)
        : m_policy(std::move(policy))
        , m_token(token)
    {
    }

    Policy m_policy;
    std::string m_token;
    bool m_trial = false;
};

/// Whether a file begins as a compact JWS does, rather than as JSON.
bool seemsSigned(std::string_view text);

std::string signPolicy(const Policy& policy, const PrivateKey& authoringKey);

/// The draft as a document that runs can be tried under, and that expires within `trialLifetime`.
std::string signTrial(Policy draft, const PrivateKey& authoringKey);
inline constexpr std::chrono::minutes trialLifetime{30};

} // namespace mayfly
