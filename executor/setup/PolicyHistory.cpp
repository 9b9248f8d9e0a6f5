#include "setup/PolicyHistory.h"

#include "evidence/Blobs.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "evidence/Trust.h"
#include "policy/Comparison.h"
#include "policy/Starters.h"
#include "policy/VerifiedPolicy.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

Result<PolicyVersion> versionIn(Db& db, const log::Entry& entry, const Trust& trust)
{
    const auto installed = TRY(json::decode<policy_versions::Installation>(entry.data.text));
    const std::string what = fmt::format("version {} of the policy {}", installed.version, installed.name);
    const std::string token = TRY(blobs::get(db, installed.sha256).during(what));
    const VerifiedPolicy policy = TRY(VerifiedPolicy::verify(token, trust.keys.authoring).during(what));
    const std::string fingerprint = jws::signerOf(token);
    const Author* author = trust.author(fingerprint);
    return PolicyVersion{
        *policy, installed.sha256, entry.at, installed.by, author ? author->name : fingerprint, fingerprint};
}

} // namespace

Result<PolicyHistory> readPolicyHistory(const Home& home)
{
    const Trust trust = TRY(trustOf(home));
    PolicyHistory history;
    const Status read = readStore(home.evidence(), [&](Db& db) -> Status {
        const merkle::Head head = TRY(log::checkedHead(db, trust.keys.log));
        for (const int64_t position : policy_versions::installations(db)) {
            PolicyVersion version = TRY(versionIn(db, TRY(log::provenEntry(db, position, head)), trust));
            history[version.policy.name].push_back(std::move(version));
        }
        return {};
    });
    TRY(Status(read).during("the history of policies"));
    return history;
}

const Policy* baselineFor(const std::string& name, const PolicyHistory& history)
{
    const auto found = history.find(history.contains(name) ? name : "default");
    return found == history.end() ? nullptr : &found->second.front().policy;
}

std::optional<Policy> updateOfStarter(const Policy& installed, const PolicyHistory& history)
{
    const std::vector<Policy> later = laterEditionsOf(installed);
    const auto wasHad = [&](Policy edition) {
        return std::ranges::any_of(history.at(installed.name), [&](const PolicyVersion& version) {
            edition.image = version.policy.image;
            return compare(version.policy, edition).empty();
        });
    };
    if (later.empty() || (history.contains(installed.name) && std::ranges::any_of(later, wasHad)))
        return std::nullopt;
    return later.back();
}

} // namespace mayfly
