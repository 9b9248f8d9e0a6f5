#include "behaviour/Account.h"

#include "base/Json.h"
#include "base/Sha256.h"

#include <set>

namespace mayfly::behaviour {
namespace {

/// Each once, in order. The list is in every copy of the result, so only what a policy allows can make it
/// long.
std::vector<NetworkDecision> decisionsIn(const Traffic& traffic)
{
    constexpr size_t mostListed = 512;
    std::vector<NetworkDecision> decisions;
    std::set<std::tuple<std::string_view, int64_t, Decision>> seen;
    for (const Contact& contact : traffic.contacts) {
        if ((decisions.size() < mostListed || contact.decision == Decision::Allowed) &&
            seen.emplace(contact.host, contact.port, contact.decision).second)
            decisions.push_back({contact.host, contact.port, contact.decision});
    }
    return decisions;
}

} // namespace

Account Account::of(const Behaviour& behaviour, const std::vector<Decoy>& decoys)
{
    const Trace& trace = behaviour.trace;
    Account account{.trace = json::encode(trace), .traffic = json::encode(behaviour.traffic)};
    account.record = {.traceSha256 = sha256Hex(account.trace),
                      .coverage = trace.coverage,
                      .gap = trace.gap,
                      .lostEvents = trace.lostEvents,
                      .trafficSha256 = sha256Hex(account.traffic),
                      .network = decisionsIn(behaviour.traffic),
                      .guestReported = {"trace_sha256", "coverage", "gap", "lost_events", "findings"}};
    if (trace.coverage != Coverage::NotTraced || !behaviour.findings.empty())
        account.record.findings = behaviour.findings;
    for (const Decoy& decoy : decoys)
        account.record.decoys.push_back({decoy.path, std::ssize(decoy.content), sha256Hex(decoy.content)});
    return account;
}

} // namespace mayfly::behaviour
