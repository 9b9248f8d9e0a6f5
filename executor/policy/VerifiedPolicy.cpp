#include "policy/VerifiedPolicy.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

bool outlasts(const Policy& policy, Seconds fromNow)
{
    return !policy.expires || parseTimestamp(*policy.expires) > std::chrono::system_clock::now() + fromNow;
}

} // namespace

Result<VerifiedPolicy> VerifiedPolicy::verify(std::string_view token, const KeyRing& authors)
{
    token = trimmed(withoutByteOrderMark(token));
    return VerifiedPolicy(TRY(Policy::parse(TRY(jws::verifyPayload(token, Policy::jwsType, authors)))),
                          token);
}

Result<VerifiedPolicy> VerifiedPolicy::verifyTrial(std::string_view token, const KeyRing& authors)
{
    VerifiedPolicy trial(TRY(Policy::parse(TRY(jws::verifyPayload(token, Policy::trialType, authors)))),
                         token);
    trial.m_trial = true;
    TRY(trial->checkNotExpired().withCure("Start a new trial of the draft."));
    // With room for a clock that has been put back a little.
    if (outlasts(*trial, trialLifetime + 5min))
        return refuse("it must expire within {} minutes", trialLifetime.count());
    return trial;
}

PolicyRef VerifiedPolicy::ref() const
{
    return {m_policy.name, m_policy.version, sha256Hex(m_token)};
}

Status VerifiedPolicy::permitsTenant(const std::string& tenant) const
{
    if (!contains(m_policy.tenants, tenant))
        return refuse("the policy {} does not list the tenant {}", m_policy.name, tenant);
    return {};
}

Status VerifiedPolicy::permitsRuntime(Runtime runtime) const
{
    if (!contains(m_policy.runtimes, runtime))
        return refuse("the policy {} does not allow the {} runtime", m_policy.name, nameOf(runtime));
    return {};
}

Status VerifiedPolicy::permitsTerminal() const
{
    if (m_policy.terminal.allow)
        return {};
    return refuse("the policy {} does not allow a terminal", m_policy.name)
        .withCure(m_policy.name == "interactive" && m_policy.version == 1
                      ? "Run `mayfly init`, which brings this starter up to date."
                      : "Choose a policy that does, such as interactive, or sign a version with "
                        "terminal.allow set to true.");
}

Result<std::vector<std::string>>
VerifiedPolicy::environmentWith(const std::map<std::string, std::string>& requested) const
{
    std::map<std::string, std::string> variables = m_policy.environment.set;
    for (const auto& variable : requested) {
        if (!isCovered(variable.first, m_policy.environment.allow))
            return refuse("the policy {} does not let a caller set the variable {}", m_policy.name,
                          variable.first);
        if (std::ranges::count(m_policy.secrets, variable.first, &SecretGrant::variable) > 0)
            return refuse("the policy {} keeps the variable {} for the placeholder of a secret",
                          m_policy.name, variable.first);
        variables[variable.first] = variable.second;
    }
    std::vector<std::string> environment;
    environment.reserve(variables.size());
    for (const auto& [name, value] : variables)
        environment.push_back(fmt::format("{}={}", name, value));
    return environment;
}

bool seemsSigned(std::string_view text)
{
    return trimmed(withoutByteOrderMark(text)).starts_with("ey"); // a brace, in base64
}

std::string signPolicy(const Policy& policy, const PrivateKey& authoringKey)
{
    return jws::sign(policy, authoringKey);
}

std::string signTrial(Policy draft, const PrivateKey& authoringKey)
{
    if (outlasts(draft, trialLifetime))
        draft.expires = timestamp(std::chrono::system_clock::now() + trialLifetime);
    return jws::signPayload(json::encode(draft), Policy::trialType, authoringKey);
}

} // namespace mayfly
