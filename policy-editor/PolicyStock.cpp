#include "policy-editor/PolicyStock.h"

#include "evidence/Trust.h"
#include "image/ImageFolder.h"
#include "policy/VerifiedPolicy.h"

namespace mayfly::editor {

Result<PolicyStock> PolicyStock::read(const Home& home)
{
    PolicyStock stock;
    const std::vector<api::PolicyStatus> statuses = TRY(EngineClient(home).call(api::ListPolicies{}));
    const Trust trust = TRY(trustOf(home));
    for (const api::PolicyStatus& status : statuses) {
        const auto verified = VerifiedPolicy::verify(status.token.value_or(""), trust.keys.authoring);
        stock.policies.push_back({status, verified ? std::optional(**verified) : std::nullopt});
    }
    const ImageFolder images(home.images(), trust.keys.authoring);
    for (const std::string& digest : images.digests()) {
        if (const auto image = images.describe(digest); image && trust.checkImage(digest, image->token))
            stock.images.push_back({digest,
                                    fmt::format("{} ({}): {}", image->description.name, shortDigest(digest),
                                                image->description.contentsInWords()),
                                    image->description.shortcomings()});
    }
    if (auto history = readPolicyHistory(home))
        stock.history = std::move(*history);
    else
        stock.damage = history.error();
    return stock;
}

const InstalledPolicy* PolicyStock::find(const std::string& name) const
{
    const auto found =
        std::ranges::find(policies, name, [](const InstalledPolicy& each) { return each.status.name; });
    return found == policies.end() ? nullptr : &*found;
}

int64_t PolicyStock::nextVersion(const std::string& name) const
{
    int64_t highest = history.contains(name) ? history.at(name).front().policy.version : 0;
    if (const InstalledPolicy* installed = find(name))
        highest = std::max(
            {highest, installed->status.highestVersion, installed->policy ? installed->policy->version : 0});
    return highest + 1;
}

std::string PolicyStock::freshName(const std::string& wanted, const std::vector<std::string>& taken) const
{
    std::string name = wanted;
    for (int number = 2; find(name) || history.contains(name) || contains(taken, name); ++number)
        name = fmt::format("{}-{}", wanted, number);
    return name;
}

Policy PolicyStock::blankPolicy() const
{
    Policy blank{.schema = std::string(Policy::jwsType), .version = 1, .tenants = {RunRequest().tenant}};
    if (const InstalledPolicy* usual = find("default"); usual && usual->policy) {
        blank.image = usual->policy->image;
        blank.runtimes = usual->policy->runtimes;
    }
    return blank;
}

} // namespace mayfly::editor
