#include "policy/Starters.h"

#include "base/Json.h"

namespace mayfly {

std::map<std::string_view, std::string_view> starterPolicyFiles();

namespace {

/// As each release wrote it, from the first to this one.
std::vector<Policy> editionsOf(const Policy& current)
{
    Policy beforeBehaviour = current;
    beforeBehaviour.network = {};
    beforeBehaviour.behaviour = {};
    Policy first = beforeBehaviour;
    first.terminal = {};
    first.evidence = {};
    if (first.name == "interactive")
        first.description = "Long sessions with forwarded input";
    return {first, beforeBehaviour, current};
}

} // namespace

Result<std::vector<Policy>> starterPolicies(const std::string& image)
{
    std::vector<Policy> policies;
    for (const auto& [name, text] : starterPolicyFiles()) {
        Policy& policy = policies.emplace_back(TRY(json::decode<Policy>(text).during(name)));
        policy.image = image;
        TRY(policy.validate().during(name));
    }
    return policies;
}

std::vector<Policy> laterEditionsOf(const Policy& policy)
{
    const auto files = starterPolicyFiles();
    const auto file = files.find(policy.name + ".json");
    if (file == files.end())
        return {};
    Policy starter = json::decode<Policy>(file->second).value();
    starter.image = policy.image;
    starter.version = policy.version;
    const std::vector<Policy> editions = editionsOf(starter);
    const auto same = std::find_if(editions.rbegin(), editions.rend(), [&](const Policy& edition) {
        return json::encode(edition) == json::encode(policy);
    });
    return {same == editions.rend() ? editions.end() : same.base(), editions.end()};
}

} // namespace mayfly
