#include "policy/Fitting.h"

#include "policy/NetworkRules.h"
#include "records/Attempts.h"

#include <bit>
#include <set>

namespace mayfly {
namespace {

/// More than anyone would justify one by one.
constexpr size_t mostFittedExceptions = 20;

/// At least twice what was used, as a round number, but never more than the run had.
void narrowLimit(int64_t& limit, int64_t used, int64_t least)
{
    const auto roomy = std::bit_ceil(static_cast<uint64_t>(2 * std::clamp<int64_t>(used, 0, limit)));
    limit = std::min(limit, std::max(least, static_cast<int64_t>(roomy)));
}

void narrowTime(int64_t& seconds, int64_t usedMs)
{
    seconds = std::min(seconds, (2 * usedMs / 10'000 + 1) * 10);
}

void fitLimits(Limits& limits, const RunResult& run)
{
    int64_t artifactBytes = 0;
    for (const FileDigest& artifact : run.artifacts)
        artifactBytes += artifact.size;
    narrowTime(limits.wallSeconds, run.usage.wallMs);
    narrowTime(limits.cpuSeconds, run.usage.cpuMs);
    limits.cpuSeconds = std::min(limits.cpuSeconds, limits.wallSeconds * limits.vcpus);
    // In a Pod the tool, its inputs and the runtime take from memory and disk, and no peak shows them.
    const bool peaksAreWhole = run.provider != ProviderKind::Kubernetes;
    if (peaksAreWhole)
        narrowLimit(limits.memoryMib, run.usage.memoryBytes / mib + 1, 128);
    narrowLimit(limits.outputBytes, run.usage.outputBytes, 64 * kib);
    // Peaks are sampled, so a limit that was reached may not show in them.
    if (run.limitsReached.empty()) {
        if (peaksAreWhole)
            narrowLimit(limits.diskMib, run.usage.diskBytes / mib + 1, 32);
        narrowLimit(limits.processes, run.usage.processes, 32);
    }
    if (run.rejectedArtifacts.empty()) {
        narrowLimit(limits.artifactCount, std::ssize(run.artifacts), 16);
        narrowLimit(limits.artifactBytes, artifactBytes, mib);
    }
}

void fitTraffic(NetworkPolicy& network, const Traffic& traffic)
{
    // A tool that got no real answers has not shown how much it needs.
    if (traffic.contacts.empty() || traffic.unlistedAttempts > 0 ||
        std::ranges::count(traffic.contacts, Decision::Allowed, &Contact::decision) !=
            std::ssize(traffic.contacts))
        return;
    int64_t bytes = 0;
    for (const Contact& contact : traffic.contacts)
        bytes += contact.bytesSent + contact.bytesReceived;
    narrowLimit(network.connections, std::ssize(traffic.contacts), 16);
    narrowLimit(network.bytes, bytes, mib);
}

std::set<std::string> hostsSentDecoys(const Behaviour& behaviour)
{
    std::set<std::string> suspects;
    for (const Finding& finding : behaviour.findings) {
        for (const Contact& contact : behaviour.traffic.contacts) {
            if (finding.kind.starts_with("decoy-") && contains(finding.contacts, contact.number))
                suspects.insert(canonicalHost(contact.host).value_or(contact.host));
        }
    }
    return suspects;
}

void fitExceptions(FittedPolicy& fitted, const Behaviour& behaviour, const std::string& owner)
{
    NetworkPolicy& network = fitted.policy.network;
    const auto suspects = hostsSentDecoys(behaviour);
    std::vector<NetworkException> exceptions;
    std::vector<std::string> unlistable;
    std::vector<std::string> suspected;
    std::set<std::string> seen;
    for (const Contact& contact : behaviour.traffic.contacts) {
        const std::string host = canonicalHost(contact.host).value_or(contact.host);
        const std::string place = hostAndPort(host, contact.port);
        const bool wasTcp = contact.port != 0 && !usedUdp(contact);
        if (!wasTcp || !seen.insert(place).second || seen.size() > mostFittedExceptions)
            continue;
        const NetworkException* listed = exceptionFor(network, host, contact.port);
        if (!checkListable(host))
            unlistable.push_back(place.substr(0, 80));
        else if (suspects.contains(host))
            suspected.push_back(place);
        else
            exceptions.push_back(listed ? *listed
                                        : NetworkException{host, contact.port, false, "", owner, ""});
    }
    if (!suspected.empty())
        fitted.notes.push_back(
            fmt::format("Left out, as a decoy was sent there: {}.", joinFirst(suspected, 3)));
    if (!unlistable.empty())
        fitted.notes.push_back(
            fmt::format("Left out, as no policy can allow it: {}.", joinFirst(unlistable, 3)));
    if (seen.size() > mostFittedExceptions)
        fitted.notes.push_back(
            fmt::format("The tool tried {} hosts and ports. Only the first {} were considered.", seen.size(),
                        mostFittedExceptions));
    network.mode = exceptions.empty() ? NetworkMode::Deny : NetworkMode::Allow;
    network.allow = std::move(exceptions);
    std::erase_if(fitted.policy.secrets, [&](const SecretGrant& grant) {
        return std::ranges::none_of(network.allow, [&](const NetworkException& exception) {
            return !exception.raw && isSameHost(exception.host, grant.host);
        });
    });
}

/// The tool's own name is hostile, and must not become that of a policy in use.
std::string nameFittedTo(std::string_view tool)
{
    std::string name = "for-" + std::string(tool.substr(0, std::min<size_t>(tool.rfind('.'), 40)));
    std::ranges::replace_if(
        name,
        [](char letter) {
            return !checkName("", std::string{'a', letter});
        },
        '-');
    return name;
}

} // namespace

FittedPolicy fitPolicy(const Policy& ranUnder, const RunResult& run, const Behaviour& behaviour,
                       const std::string& owner)
{
    FittedPolicy fitted{ranUnder, {}};
    Policy& policy = fitted.policy;
    policy.name = nameFittedTo(run.tool);
    policy.version = 1;
    policy.description = "Fitted to the run " + run.id;
    policy.tenants = {run.tenant};
    if (run.trial) // its expiry is the trial's own
        policy.expires.reset();
    const std::string version = run.runtime.value_or("");
    if (const auto runtime = enumNamed<Runtime>(version.substr(0, version.find(' '))))
        policy.runtimes = {*runtime};
    fitLimits(policy.limits, run);
    fitTraffic(policy.network, behaviour.traffic);

    if (std::ranges::count(behaviour.findings, Concern::High, &Finding::severity) > 0)
        fitted.notes.emplace_back("This run has a finding of high severity.");
    fitExceptions(fitted, behaviour, owner);
    if (run.status != RunState::Succeeded || !run.limitsReached.empty())
        fitted.notes.emplace_back("The tool failed or met a limit, so it may need more than it used.");
    return fitted;
}

} // namespace mayfly
