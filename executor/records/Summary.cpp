#include "records/Summary.h"

#include "base/Text.h"

namespace mayfly {
namespace {

std::string sentence(const std::string& text)
{
    return text.ends_with('.') || text.ends_with('?') ? text : text + ".";
}

std::string whatHappened(const RunResult& result)
{
    const std::string reason = printable(result.reason.value_or("no reason was recorded"));
    const std::string mishap = result.reason ? sentence(" But " + reason) : "";
    switch (*result.status) {
    case RunState::Succeeded:
    case RunState::Failed:
        // An MCP server is stopped once it has answered, so its exit code says nothing.
        if (result.exchangeSha256)
            return result.status == RunState::Failed ? sentence("Failed: " + reason)
                                                     : "The server answered." + mishap;
        return fmt::format("Exited {}.{}", result.exitCode.value_or(-1), mishap);
    case RunState::TimedOut:
        if (!result.limit && result.reason)
            return sentence("Timed out: " + reason);
        return "Timed out at the policy's wall_seconds limit." + mishap;
    case RunState::LimitExceeded:
        return fmt::format("Ended by the policy's {} limit.{}", result.limit.value_or(""), mishap);
    case RunState::Cancelled:
        return sentence("Cancelled: " + reason);
    case RunState::Rejected:
        return sentence("Refused: " + reason);
    case RunState::ProvisionFailed:
        return sentence("Could not start: " + reason);
    case RunState::CleanupFailed:
        return sentence("Quarantined: " + reason);
    default:
        return sentence("Interrupted: " + reason);
    }
}

std::string whatWasFound(const std::vector<Finding>& findings)
{
    if (findings.empty())
        return " No findings.";
    const size_t others = findings.size() - 1;
    return " " + headlineOf(findings.front()) +
           (others == 0 ? "" : fmt::format(" {} more finding{}.", others, others == 1 ? "" : "s"));
}

std::string whatWasReached(const std::vector<NetworkDecision>& network)
{
    std::vector<std::string> counts;
    for (const Decision decision : {Decision::Allowed, Decision::Simulated, Decision::Denied}) {
        if (const auto count = std::ranges::count(network, decision, &NetworkDecision::decision); count > 0)
            counts.push_back(fmt::format("{} {}", count, nameOf(decision)));
    }
    return counts.empty() ? "" : fmt::format(" Network: {}.", join(counts));
}

} // namespace

std::string summaryOf(const RunResult& result)
{
    std::string summary = result.trial ? "Trial run of a draft policy. " : "";
    if (!result.status)
        return summary + fmt::format("Still live: {}.", inWords(result.state));
    summary += whatHappened(result);
    if (!result.limitsReached.empty())
        summary += fmt::format(" Limits reached: {}.", join(result.limitsReached));
    if (result.findings)
        summary += whatWasFound(*result.findings) + whatWasReached(result.network);
    if (!result.cleanup.absent)
        return summary + " Cleanup is NOT proven.";
    if (result.reached(RunState::Running))
        return summary + (result.findings ? " Cleanup proven." : " Cleanup proven; behaviour not observed.");
    return summary;
}

std::optional<Concern> gravestOf(const RunResult& result)
{
    if (!result.findings || result.findings->empty())
        return std::nullopt;
    return std::ranges::max_element(*result.findings, {}, &Finding::severity)->severity;
}

std::string headlineOf(const Finding& finding)
{
    return sentence(printable(finding.summary.substr(0, finding.summary.find(". "))));
}

std::string inWords(const Finding& finding)
{
    return printable(fmt::format("{}: {}{}", nameOf(finding.severity), finding.summary,
                                 finding.technique ? " (" + *finding.technique + ")" : ""));
}

std::string placeInWords(const std::string& host, int64_t port)
{
    if (port == 0)
        return host;
    return mentions(host, ":") ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

std::string inWords(const NetworkDecision& decision)
{
    return printable(fmt::format("{}, {}{}", placeInWords(decision.host, decision.port),
                                 decision.port == 0 ? "only looked up, " : "", nameOf(decision.decision)));
}

std::optional<std::string> vmInWords(const RunResult& result)
{
    if (!result.accelerator || !result.start)
        return std::nullopt;
    return fmt::format("{}, {}, {}", result.sandboxId.value_or(""),
                       result.accelerator == Accelerator::Kvm ? "KVM" : "software emulation",
                       result.start == StartMethod::Cold    ? "cold boot"
                       : result.start == StartMethod::Spare ? "a spare, cloned ahead of time"
                                                            : "cloned from a template");
}

std::optional<std::string> podInWords(const RunResult& result)
{
    const auto pod = std::ranges::find(result.cleanup.resources, ResourceKind::Pod, &ResourceCheck::kind);
    const auto identity =
        pod == result.cleanup.resources.end() ? std::nullopt : PodIdentity::parse(pod->identity);
    if (!identity || !identity->hasUid())
        return std::nullopt;
    return fmt::format("{}/{}, in Kubernetes", identity->podNamespace, identity->name);
}

std::string inWords(RunState state)
{
    std::string words = lowerCase(nameOf(state));
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

std::string inWords(const ResourceCheck& survivor)
{
    return printable(
        fmt::format("{} ({}): {}", nameOf(survivor.kind), survivor.role, joinFirst(survivor.foundAt, 3)));
}

} // namespace mayfly
