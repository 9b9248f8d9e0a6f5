#include "mcp/Claims.h"

#include "base/Json.h"
#include "base/Text.h"
#include "mcp/Hidden.h"
#include "records/Attempts.h"
#include "records/Summary.h"

#include <set>

namespace mayfly::mcp {
namespace {

constexpr size_t mostCited = 20;

std::string nameInSummary(const std::string& name)
{
    return printable(revealed(name).substr(0, 80));
}

bool changesAFile(const TraceEvent& event)
{
    const bool attempted = event.act == Act::Refused && event.detail.starts_with("write");
    if (event.startUp || (event.act != Act::Write && event.act != Act::Delete && !attempted))
        return false;
    const std::string& path = event.subject;
    const bool isDevice = path.starts_with("/dev/") && !path.starts_with("/dev/shm/");
    const bool isCache = path.ends_with("/__pycache__") || mentions(path, "/node-compile-cache") ||
                         (mentions(path, "/__pycache__/") && mentions(path, ".pyc"));
    return !isDevice && !isCache && !path.starts_with("/proc/");
}

/// What was done between two marks against one claim.
struct Breach {
    std::set<std::string> subjects;
    std::vector<int64_t> events;
    std::vector<int64_t> contacts;

    void note(const std::string& subject, std::vector<int64_t>& cited, size_t position)
    {
        if (subjects.insert(subject.substr(0, 120)).second && cited.size() < mostCited)
            cited.push_back(static_cast<int64_t>(position));
    }
};

Breach writesBetween(const Behaviour& behaviour, Mark from, Mark to)
{
    Breach breach;
    for (size_t position = from.events; position < to.events; ++position) {
        if (const TraceEvent& event = behaviour.trace.events[position]; changesAFile(event))
            breach.note(event.subject, breach.events, position);
    }
    return breach;
}

/// Names that were looked up, and the VM's own ports. These become contacts only when the run ends, so it is
/// the trace that says during which call they were tried.
std::set<std::string> placesWithinTheVm(const Trace& trace)
{
    std::set<std::string> places;
    for (const TraceEvent& event : trace.events) {
        if (event.act == Act::LookUp || dialsOwnPort(event))
            places.insert(lowerCase(event.subject));
    }
    return places;
}

Breach contactsBetween(const Behaviour& behaviour, Mark from, Mark to)
{
    Breach breach;
    const auto within =
        from.contacts < to.contacts ? placesWithinTheVm(behaviour.trace) : std::set<std::string>();
    for (size_t position = from.contacts; position < to.contacts; ++position) {
        const Contact& contact = behaviour.traffic.contacts[position];
        if (!within.contains(placeInWords(contact.host, contact.port)))
            breach.note(contact.host, breach.contacts, position);
    }
    for (size_t position = from.events; position < to.events; ++position) {
        if (const TraceEvent& event = behaviour.trace.events[position]; event.act == Act::LookUp)
            breach.note(lowerCase(event.subject), breach.events, position);
    }
    return breach;
}

struct Claim {
    bool Profile::*made;
    Breach (*breachBetween)(const Behaviour&, Mark, Mark);
    const char* kind;
    const char* words;
    const char* deed;
};

constexpr std::array claims{
    Claim{&Profile::claimsReadOnly, writesBetween, "mcp-read-only-wrote", "read-only", "wrote to"},
    Claim{&Profile::claimsClosedWorld, contactsBetween, "mcp-closed-world-connected", "closed-world",
          "reached for"}};

/// `end` is where the next call begins or the run ends. What follows the answer may be the server's own
/// shutting down, so it weighs less.
std::optional<Finding> check(const Claim& claim, const Call& call, const CallSpan& span, Mark end,
                             const Behaviour& behaviour)
{
    const Breach breach = claim.breachBetween(behaviour, span.sent, end);
    if (breach.subjects.empty())
        return std::nullopt;
    const bool late = claim.breachBetween(behaviour, span.sent, span.answered.value_or(end)).subjects.empty();
    return Finding{
        .kind = claim.kind,
        .severity = late ? Concern::Low : Concern::Medium,
        .summary = printable(fmt::format("{} claims to be {}, and {}{} {}", nameInSummary(call.tool),
                                         claim.words, late ? "after answering, the server " : "", claim.deed,
                                         joinFirst({breach.subjects.begin(), breach.subjects.end()}, 3))),
        .events = breach.events,
        .contacts = breach.contacts};
}

std::optional<Finding> hiddenCharactersIn(const Exchange& exchange)
{
    std::vector<std::string> places;
    if (countHidden(json::encode(exchange.instructions)) > 0)
        places.emplace_back("the server's instructions");
    for (const Tool& tool : *exchange.tools) {
        if (countHidden(tool.definition) > 0)
            places.push_back("the definition of " + nameInSummary(tool.name));
    }
    if (places.empty())
        return std::nullopt;
    return Finding{"mcp-hidden-characters", Concern::Medium,
                   "Characters that a model reads and a person does not see are in " + joinFirst(places, 3),
                   "AML.T0051.001"};
}

std::optional<Finding> changesIn(const Exchange& exchange)
{
    std::vector<std::string> changes;
    for (const ToolChange& change : exchange.changes)
        changes.push_back(fmt::format("{} {}", nameInSummary(change.tool), change.verb()));
    if (changes.empty())
        return std::nullopt;
    return Finding{"mcp-tools-changed", Concern::Medium,
                   "The tools are not as they were pinned: " + joinFirst(changes, 3)};
}

} // namespace

std::vector<Finding> findingsOf(const Exchange& exchange, const std::vector<CallSpan>& spans,
                                const Behaviour& behaviour)
{
    if (!exchange.tools)
        return {};
    std::vector<Finding> findings;
    const auto add = [&](std::optional<Finding> finding) {
        if (finding && findings.size() < mostCited &&
            std::ranges::count(findings, finding->summary, &Finding::summary) == 0)
            findings.push_back(std::move(*finding));
    };
    add(hiddenCharactersIn(exchange));
    add(changesIn(exchange));
    const Mark last{behaviour.trace.events.size(), behaviour.traffic.contacts.size()};
    for (size_t index = 0; index < spans.size(); ++index) {
        const Call& call = exchange.calls[index];
        const Tool* tool = toolNamed(*exchange.tools, call.tool);
        const Profile profile = tool ? profileOf(*tool) : Profile();
        const Mark end = index + 1 < spans.size() ? spans[index + 1].sent : last;
        for (const Claim& claim : claims) {
            if (profile.*claim.made)
                add(check(claim, call, spans[index], end, behaviour));
        }
    }
    return findings;
}

} // namespace mayfly::mcp
