#include "evidence/Revocations.h"

#include <fmt/core.h>

namespace mayfly {
namespace {

std::optional<Revocation> firstRevoking(const std::vector<Revocation>& all, Revocable kind,
                                        const std::string& subject, int64_t version = 0)
{
    const auto found = std::ranges::find_if(all, [&](const Revocation& revocation) {
        return revocation.kind == kind && revocation.subject == subject &&
               version <= revocation.throughVersion.value_or(version);
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::string Revocation::inWords() const
{
    return fmt::format("the {} {}{} was revoked on {} by {}: {}", nameOf(kind),
                       kind == Revocable::Image || kind == Revocable::Layer ? subject.substr(0, 19) : subject,
                       throughVersion ? fmt::format(", up to version {},", *throughVersion) : "",
                       at.substr(0, 10), by, reason);
}

std::optional<Revocation> Revocations::ofPolicy(const PolicyRef& policy) const
{
    return firstRevoking(all, Revocable::Policy, policy.name, policy.version);
}

std::optional<Revocation> Revocations::ofKey(const std::string& fingerprint) const
{
    return firstRevoking(all, Revocable::Key, fingerprint);
}

std::optional<Revocation> Revocations::ofImage(const std::string& digest) const
{
    return firstRevoking(all, Revocable::Image, digest);
}

std::optional<Revocation> Revocations::ofLayer(const std::string& digest) const
{
    return firstRevoking(all, Revocable::Layer, digest);
}

std::vector<Revocation> Revocations::concerning(const RunResult& run, const std::string& policySigner) const
{
    std::vector<Revocation> found;
    for (const auto& revocation :
         {ofPolicy(run.policy.value_or(PolicyRef())), ofKey(policySigner), ofImage(run.image.value_or(""))}) {
        if (revocation)
            found.push_back(*revocation);
    }
    for (const std::string& layer : run.layers) {
        if (const auto revocation = ofLayer(layer))
            found.push_back(*revocation);
    }
    return found;
}

} // namespace mayfly
