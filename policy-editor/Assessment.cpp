#include "policy-editor/Assessment.h"

#include "policy/PolicyDocument.h"
#include "policy/Warnings.h"

namespace mayfly::editor {
namespace {

/// Field by field, so that these show while other fields are wrong too.
void findObstacles(const PolicyDocument& document, const PolicyStock& stock,
                   std::vector<PolicyRemark>& problems)
{
    const auto name = document.get<std::string>(*fieldAt("name"));
    const auto version = document.get<int64_t>(*fieldAt("version"));
    if (const int64_t next = stock.nextVersion(name); version > 0 && version < next)
        problems.push_back({"version",
                            fmt::format("version must be higher than {}, which {} has had", next - 1, name),
                            fmt::format("Make it {}, or choose another name.", next)});
    if (const auto expiry = parseTimestamp(document.get<std::string>(*fieldAt("expires")));
        expiry && *expiry <= std::chrono::system_clock::now())
        problems.push_back({"expires", "expires must be in the future"});
}

const Policy* baselineIn(const PolicyStock& stock, const std::string& name)
{
    if (!stock.damage)
        return baselineFor(name, stock.history);
    const InstalledPolicy* installed = stock.find(stock.find(name) ? name : "default");
    return installed && installed->policy ? &*installed->policy : nullptr;
}

} // namespace

Assessment Assessment::of(const std::string& text, const PolicyStock& stock)
{
    if (std::ssize(text) > Policy::largestFile)
        return {.problems = {{"", "it is larger than the limit of " + sizeInWords(Policy::largestFile)}}};
    Assessment found{.problems = problemsIn(text)};
    if (found.problems.empty())
        found.policy = json::decode<Policy>(text).value();
    if (const auto document = PolicyDocument::parse(text))
        findObstacles(*document, stock, found.problems);
    if (!found.policy)
        return found;

    found.warnings = warningsAbout(*found.policy);
    const auto image = std::ranges::find(stock.images, found.policy->image, &InstalledImage::digest);
    if (image == stock.images.end())
        found.warnings.push_back(
            {"image", "That image is not installed here or not in force, so every run is refused"});
    else if (!image->shortcomings.empty())
        found.warnings.push_back({"image", image->shortcomings});
    if (stock.damage)
        found.warnings.push_back(
            {"version", "The history cannot be read, so it is compared only with what is installed now"});
    if (const Policy* baseline = baselineIn(stock, found.policy->name)) {
        found.baseline = *baseline;
        found.changes = compare(*baseline, *found.policy);
    }
    return found;
}

} // namespace mayfly::editor
