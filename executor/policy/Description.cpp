#include "policy/Description.h"

#include "policy/NetworkRules.h"

namespace mayfly {
namespace {

using Words = std::vector<std::string>;

std::string timeInWords(int64_t seconds)
{
    return field::amountInWords(seconds, field::Unit::Seconds);
}

std::string counted(int64_t count, std::string_view one, std::string_view many)
{
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string listOrNone(const Words& words, std::string_view separator = ", ")
{
    return words.empty() ? "none" : join(words, separator);
}

/// "a, b or c".
std::string alternatives(Words words)
{
    const std::string last = words.back();
    words.pop_back();
    return words.empty() ? last : join(words) + " or " + last;
}

void summariseStart(const Policy& policy, PolicySummary& summary)
{
    Words allowed;
    Words refused;
    for (const auto& [runtime, words] : {std::pair{Runtime::Python, "a Python script"},
                                         {Runtime::Node, "a Node.js script"},
                                         {Runtime::Shell, "a shell script"},
                                         {Runtime::Native, "a native program"}})
        (contains(policy.runtimes, runtime) ? allowed : refused).emplace_back(words);
    if (!allowed.empty())
        summary.can.push_back(
            fmt::format("start as {}, and run any program of its image", alternatives(allowed)));
    if (!refused.empty())
        summary.cannot.push_back("start as " + alternatives(refused));
    if (policy.tenants.empty())
        summary.cannot.emplace_back("be run by any tenant");
    else
        summary.can.push_back(fmt::format("be run by the tenant {}{}", alternatives(policy.tenants),
                                          policy.expires ? ", until " + *policy.expires : ""));
}

void summariseLimits(const Limits& limits, PolicySummary& summary)
{
    summary.can.push_back(fmt::format("run for {}, using {} of CPU time on {}",
                                      timeInWords(limits.wallSeconds), timeInWords(limits.cpuSeconds),
                                      counted(limits.vcpus, "virtual CPU", "virtual CPUs")));
    summary.can.push_back(fmt::format("use {} of memory and {}", sizeInWords(limits.memoryMib * mib),
                                      counted(limits.processes, "process", "processes or threads")));
    summary.can.push_back(fmt::format("write {} to a disk that is destroyed with its sandbox",
                                      sizeInWords(limits.diskMib * mib)));
    if (limits.outputBytes > 0)
        summary.can.push_back("print " + sizeInWords(limits.outputBytes));
    else
        summary.cannot.emplace_back("print anything");
    if (limits.artifactCount > 0)
        summary.can.push_back(fmt::format("hand back {}, of {} in all",
                                          counted(limits.artifactCount, "file", "files"),
                                          sizeInWords(limits.artifactBytes)));
    else
        summary.cannot.emplace_back("hand back files");
}

Words liveDestinations(const NetworkPolicy& network)
{
    Words destinations;
    for (const NetworkException& exception : network.allow) {
        if (network.mode == NetworkMode::Allow && !hasExpired(exception, std::chrono::system_clock::now()))
            destinations.push_back(destinationOf(exception));
    }
    return destinations;
}

std::string networkInWords(const NetworkPolicy& network)
{
    if (network.mode == NetworkMode::Simulate)
        return "simulated network";
    const Words destinations = liveDestinations(network);
    return destinations.empty() ? "no network"
                                : counted(std::ssize(destinations), "allowed host", "allowed hosts");
}

void summariseNetwork(const Policy& policy, PolicySummary& summary)
{
    const NetworkPolicy& network = policy.network;
    const std::string within =
        fmt::format("with {} and {} in all", counted(network.connections, "connection", "connections"),
                    sizeInWords(network.bytes));
    const Words destinations = liveDestinations(network);
    if (network.mode == NetworkMode::Simulate)
        summary.can.push_back("talk to a simulated network, which nothing leaves, " + within);
    if (!destinations.empty())
        summary.can.push_back(fmt::format("reach {}, {}", joinFirst(destinations, 8), within));
    summary.cannot.emplace_back(!destinations.empty()                   ? "reach any other host or port"
                                : network.mode == NetworkMode::Simulate ? "reach any real network"
                                                                        : "reach any network");
    for (const SecretGrant& grant : policy.secrets)
        summary.can.push_back(
            fmt::format("use the secret {} at {}, without seeing it", grant.secret, grant.host));
}

template <class Record>
std::string recordsInWords(const std::vector<Record>& records)
{
    Words each;
    for (const Record& record : records) {
        each.push_back(inWords(record));
        if constexpr (std::is_same_v<Record, NetworkException>)
            each.back() += fmt::format(" ({}; owner: {})", record.justification, record.owner);
    }
    return listOrNone(each, "; ");
}

} // namespace

std::string headlineOf(const Policy& policy)
{
    return fmt::format("{}, {}, {}{}{}", sizeInWords(policy.limits.memoryMib * mib),
                       timeInWords(policy.limits.wallSeconds), networkInWords(policy.network),
                       policy.behaviour.decoys ? ", decoys" : "",
                       policy.provider == ProviderKind::Kubernetes ? ", in Kubernetes" : "");
}

std::string inWords(const NetworkException& exception)
{
    return fmt::format("{}{} until {}", destinationOf(exception), exception.raw ? ", raw," : "",
                       exception.expires);
}

std::string inWords(const SecretGrant& grant)
{
    return fmt::format("{} to {} in {}, as ${}", grant.secret, canonicalHost(grant.host).value_or(grant.host),
                       grant.header, grant.variable);
}

std::string inWords(const Loosening& loosening)
{
    return fmt::format("{} ({}; {})", loosening.reason.empty() ? "No reason given" : loosening.reason,
                       loosening.owner.empty() ? "no owner" : "owner: " + loosening.owner,
                       loosening.review ? "review on " + *loosening.review : "no review date");
}

std::string valueInWords(const PolicyField& field, const PolicyDocument& document)
{
    const json::Reader value = document.valueOf(field);
    const Overloaded wording{
        [&](const field::Amount& kind) {
            return field::amountInWords(document.get<int64_t>(field), kind.unit);
        },
        [&](const field::Switch&) -> std::string { return document.get<bool>(field) ? "yes" : "no"; },
        [&](const field::Expiry&) { return value.text().value_or("never"); },
        [&](const field::Variables&) {
            Words assignments;
            for (const auto& [name, text] : document.get<std::map<std::string, std::string>>(field))
                assignments.push_back(fmt::format("{}={}", name, text));
            return listOrNone(assignments);
        },
        [&](const field::Loosenings&) {
            Words notes;
            for (const auto& [key, loosening] : document.get<std::map<std::string, Loosening>>(field))
                notes.push_back(fmt::format("{}: {}",
                                            fieldAt(key) ? fieldAt(key)->label : std::string_view(key),
                                            inWords(loosening)));
            return listOrNone(notes, "; ");
        },
        [&](const field::Exceptions&) {
            return recordsInWords(document.get<std::vector<NetworkException>>(field));
        },
        [&](const field::Grants&) { return recordsInWords(document.get<std::vector<SecretGrant>>(field)); },
        [&](const auto&) { return value.text().value_or(listOrNone(document.get<Words>(field))); },
    };
    return std::visit(wording, field.kind);
}

std::vector<std::pair<std::string, std::string>> describe(const Policy& policy)
{
    const PolicyDocument document(policy);
    std::vector<std::pair<std::string, std::string>> rows;
    for (const PolicyField& field : policyFields())
        rows.emplace_back(field.label, valueInWords(field, document));
    return rows;
}

PolicySummary summarise(const Policy& policy)
{
    PolicySummary summary;
    summariseNetwork(policy, summary);
    summary.cannot.emplace_back("see the host's files, variables or secrets");
    const bool inPod = policy.provider == ProviderKind::Kubernetes;
    summary.cannot.emplace_back(inPod ? "become root, or change its image"
                                      : "become root, or change its image or its inputs");
    summariseStart(policy, summary);
    summariseLimits(policy.limits, summary);
    const auto canIf = [&](bool allowed, std::string words) {
        (allowed ? summary.can : summary.cannot).push_back(std::move(words));
    };
    const Words& settable = policy.environment.allow;
    canIf(!settable.empty(),
          fmt::format("be given {} by its caller", settable.empty() || contains(settable, "*")
                                                       ? "any environment variable"
                                                       : "the variable " + alternatives(settable)));
    canIf(!policy.behaviour.trace, "run with the trace switched off");
    canIf(policy.terminal.allow, "be given a terminal");
    if (inPod) {
        summary.can.push_back(
            fmt::format("run in a Pod, isolated by the runtime class {}", policy.kubernetes.runtimeClass));
        summary.can.emplace_back("pass its limits on processes, files and CPU time for a moment");
    } else {
        canIf(!policy.vm.requireKvm, "run under software emulation, where there is no KVM");
        canIf(!policy.vm.requireColdBoot, "start in a clone of a template");
    }
    return summary;
}

} // namespace mayfly
