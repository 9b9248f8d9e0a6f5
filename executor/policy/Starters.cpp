#include "policy/Starters.h"

#include "base/Json.h"

namespace mayfly {

std::map<std::string_view, std::string_view> starterPolicyFiles();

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

} // namespace mayfly
