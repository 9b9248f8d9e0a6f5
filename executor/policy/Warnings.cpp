#include "policy/Warnings.h"

#include "policy/Description.h"
#include "policy/NetworkRules.h"

namespace mayfly {
namespace {

using Remarks = std::vector<PolicyRemark>;

void findUselessChoices(const Policy& policy, Remarks& warnings)
{
    const Limits& limits = policy.limits;
    const auto warnIf = [&](bool applies, PolicyRemark warning) {
        if (applies)
            warnings.push_back(std::move(warning));
    };
    warnIf(policy.runtimes.empty(), {"runtimes", "No runtime is allowed, so every run is refused"});
    warnIf(policy.tenants.empty(),
           {"tenants", "No tenant is listed, so every run is refused", "The usual one is local."});
    const auto nearlyLocal = closestWord("local", policy.tenants);
    warnIf(nearlyLocal && !contains(policy.tenants, "local"),
           {"tenants", nearlyLocal.value_or("") + " is not the usual tenant", "Did you mean local?"});
    warnIf(limits.cpuSeconds > limits.wallSeconds * limits.vcpus,
           {"limits.cpu_seconds",
            "The CPU time is more than the virtual CPUs can use before the run is timed out",
            fmt::format("They can use {}.",
                        field::amountInWords(limits.wallSeconds * limits.vcpus, field::Unit::Seconds))});
    warnIf(limits.outputBytes == 0,
           {"limits.output_bytes", "The first byte that a tool prints ends its run"});
    warnIf(limits.artifactCount > 0 && limits.artifactBytes == 0,
           {"limits.artifact_bytes", "Artifacts are allowed, but only empty ones fit"});
    warnIf(contains(policy.runtimes, Runtime::Node) && limits.processes < 8,
           {"limits.processes", "Node.js is allowed, but needs more threads than this to start"});
    warnIf(contains(policy.runtimes, Runtime::Shell) && limits.processes == 1,
           {"limits.processes", "A shell script is allowed, but cannot start any command"});
    warnIf(policy.terminal.allow && limits.wallSeconds < 60,
           {"terminal.allow", "A terminal is allowed, but a session ends in less than a minute"});
    warnIf(!policy.environment.set.contains("PATH"),
           {"environment.set", "PATH is not set, so a tool may not find the programs that it calls"});
}

void findRiskyChoices(const Policy& policy, Remarks& warnings)
{
    const Limits& limits = policy.limits;
    if (limits.wallSeconds > 3600)
        warnings.push_back({"limits.wall_seconds", "A tool that hangs keeps its VM for more than an hour"});
    if (const int64_t held = (limits.memoryMib + limits.diskMib) * mib; held > 8 * gib)
        warnings.push_back({limits.diskMib > limits.memoryMib ? "limits.disk_mib" : "limits.memory_mib",
                            fmt::format("One run can take {} of the host's memory, which holds its disk too",
                                        sizeInWords(held))});

    std::vector<std::string> steering;
    for (const char* name :
         {"LD_PRELOAD", "LD_LIBRARY_PATH", "PATH", "PYTHONPATH", "NODE_OPTIONS", "BASH_ENV"}) {
        if (isCovered(name, policy.environment.allow))
            steering.emplace_back(name);
    }
    if (!steering.empty())
        warnings.push_back({"environment.allow",
                            fmt::format("Callers may set {}, and so change what code runs in the VM",
                                        joinFirst(steering, 3)),
                            "List only the names that they need."});

    for (const auto& [name, value] : policy.environment.set) {
        const std::vector<std::string> words = split(lowerCase(name), "_");
        const auto isTelling = [&](const char* word) { return contains(words, word); };
        if (!value.empty() &&
            std::ranges::any_of(std::array{"secret", "token", "password", "key", "apikey"}, isTelling))
            warnings.push_back(
                {"environment.set",
                 name + " looks like a secret, which every tool and every reader of the evidence sees"});
    }
}

void findLapses(const Policy& policy, WallTime now, Remarks& warnings)
{
    const auto isBefore = [](const std::optional<std::string>& moment, WallTime time) {
        return moment && parseTimestamp(*moment) <= time;
    };
    if (isBefore(policy.expires, now))
        warnings.push_back(
            {"expires", fmt::format("It expired at {}, so every run is refused", *policy.expires)});
    else if (isBefore(policy.expires, now + std::chrono::days(14)))
        warnings.push_back({"expires", fmt::format("It expires within two weeks, at {}", *policy.expires)});
    for (const auto& [key, loosening] : policy.loosenings) {
        if (isBefore(loosening.review, now))
            warnings.push_back({key, fmt::format("The review of {} is overdue: {}", key, inWords(loosening)),
                                "Tighten it again, or set a later date."});
    }
}

void findRiskyExceptions(const NetworkPolicy& network, WallTime now, Remarks& warnings)
{
    if (network.mode != NetworkMode::Allow) {
        if (!network.allow.empty())
            warnings.push_back({"network.allow", fmt::format("The exceptions do nothing while the mode is {}",
                                                             nameOf(network.mode))});
        return;
    }
    if (network.allow.empty())
        warnings.push_back({"network.allow", "No host is listed, so every attempt to connect is denied"});
    for (const NetworkException& exception : network.allow) {
        const auto warn = [&](const std::string& words, std::string suggestion = {}) {
            warnings.push_back({"network.allow",
                                fmt::format("The exception for {} {}", destinationOf(exception), words),
                                std::move(suggestion)});
        };
        if (hasExpired(exception, now))
            warn(fmt::format("expired at {}, and matches nothing", exception.expires),
                 fmt::format("Remove it, or ask {} for a later date.", exception.owner));
        else if (hasExpired(exception, now + std::chrono::days(14)))
            warn("expires within two weeks, at " + exception.expires);
        if (const HostKind kind = kindOfHost(exception.host); kind.reach == Reach::Private)
            warn(fmt::format("opens {}, where a service may trust whoever reaches it", kind.words));
        if (isSameHost(exception.host, "localhost") && !exceptionFor(network, "127.0.0.1", exception.port) &&
            !exceptionFor(network, "::1", exception.port))
            warn("leads nowhere by itself", "List 127.0.0.1 too, with the same port.");
        if (exception.raw)
            warn("is raw, so what passes is not read and may be meant for any site at that address");
    }
}

void findBlindSpots(const Policy& policy, Remarks& warnings)
{
    if (!policy.behaviour.trace && policy.provider == ProviderKind::MicroVm)
        warnings.push_back({"behaviour.trace", "What a tool does inside its VM will not be observed"});
    for (const SecretGrant& grant : policy.secrets) {
        const auto mayBeTls = [&](const NetworkException& exception) {
            return !exception.raw && exception.port != 80 && isSameHost(exception.host, grant.host);
        };
        if (std::ranges::none_of(policy.network.allow, mayBeTls))
            warnings.push_back(
                {"secrets",
                 fmt::format("The secret {} is sent only over TLS, but {} is listed only for port 80",
                             grant.secret, grant.host)});
    }
}

} // namespace

std::vector<PolicyRemark> warningsAbout(const Policy& policy, WallTime now)
{
    Remarks warnings;
    findLapses(policy, now, warnings);
    findRiskyChoices(policy, warnings);
    findRiskyExceptions(policy.network, now, warnings);
    findBlindSpots(policy, warnings);
    findUselessChoices(policy, warnings);
    return warnings;
}

} // namespace mayfly
