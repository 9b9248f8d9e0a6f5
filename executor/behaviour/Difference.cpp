#include "behaviour/Difference.h"

#include "base/Text.h"
#include "behaviour/Noise.h"
#include "behaviour/ProcessTree.h"
#include "records/Summary.h"

#include <map>

namespace mayfly::behaviour {
namespace {

/// The different things that one run did.
class Deeds {
public:
    Deeds(const Specimen& run, bool withTrace)
        : m_tool(run.entry.substr(0, run.entry.find('/')))
    {
        for (const Finding& finding : run.behaviour.findings)
            add({DeedKind::Finding, finding.summary, finding.severity},
                fmt::format("{} {} {}", finding.kind, nameOf(finding.severity),
                            withoutNumbers(headlineOf(finding))));
        for (const Contact& contact : run.behaviour.traffic.contacts)
            add(contact);
        for (size_t index = 0; withTrace && index < run.behaviour.trace.events.size(); ++index)
            add(run.behaviour.trace.events[index]);
    }

    /// Those that `other` lacks, the gravest first.
    [[nodiscard]] std::vector<Deed> without(const Deeds& other) const
    {
        std::vector<Deed> deeds;
        for (const auto& [key, deed] : m_deeds) {
            if (deed && !other.m_deeds.contains(key))
                deeds.push_back(*deed);
        }
        std::ranges::stable_sort(deeds, std::greater(), &Deed::severity);
        return deeds;
    }

    [[nodiscard]] int64_t sharedWith(const Deeds& other) const
    {
        return std::ranges::count_if(
            m_deeds, [&](const auto& entry) { return entry.second && other.m_deeds.contains(entry.first); });
    }

private:
    void add(Deed deed, std::string pattern, bool isStartUp = false)
    {
        std::optional<Deed>& known = m_deeds[{deed.kind, std::move(pattern)}];
        if (!known && !isStartUp)
            known = std::move(deed);
    }

    void add(const Contact& contact)
    {
        if (contact.port == 0)
            return add({DeedKind::LookUp, contact.host}, contact.host);
        const std::string place = placeInWords(contact.host, contact.port);
        add({DeedKind::Host, place}, place);
        for (const HttpRequest& request : contact.requests)
            add({DeedKind::Request, fmt::format("{} {}{}", request.method, contact.host, request.target)},
                fmt::format("{} {} {}", request.method, place, targetWithoutNoise(request.target)));
    }

    void add(const TraceEvent& event)
    {
        static const std::map<Act, DeedKind> onFiles{
            {Act::Read, DeedKind::Read}, {Act::Write, DeedKind::Write}, {Act::Delete, DeedKind::Delete}};
        const auto addQuietly = [&](DeedKind kind, const std::string& subject) {
            add({kind, subject}, withoutNoise(subject, m_tool), event.startUp);
        };
        if (const auto onFile = onFiles.find(event.act); onFile != onFiles.end())
            addQuietly(onFile->second, event.subject);
        else if (event.act == Act::Execute)
            addQuietly(DeedKind::Program, commandLineOf(event));
        else if (event.act == Act::Refused)
            addQuietly(DeedKind::Refused, fmt::format("{} ({})", event.subject, event.detail));
        else if (event.act == Act::LookUp)
            add({DeedKind::LookUp, event.subject}, lowerCase(event.subject));
    }

    std::string m_tool;
    /// By kind and pattern. What was done only at start-up is known, but never listed.
    std::map<std::pair<DeedKind, std::string>, std::optional<Deed>> m_deeds;
};

void addGaps(const Behaviour& run, std::string_view which, std::vector<std::string>& caveats)
{
    const std::string why = run.trace.gap ? fmt::format(" ({})", *run.trace.gap) : "";
    if (run.trace.coverage == Coverage::NotTraced)
        caveats.push_back(
            fmt::format("The {} run has no trace{}, so programs and files are not compared.", which, why));
    else if (run.trace.coverage == Coverage::Partial)
        caveats.push_back(
            fmt::format("The {} run's trace is incomplete{}, so it may have done more.", which, why));
    if (run.traffic.unlistedAttempts > 0)
        caveats.push_back(fmt::format("Of the {} run's attempts to connect, {} were only counted.", which,
                                      run.traffic.unlistedAttempts));
}

} // namespace

Difference differenceOf(const Specimen& older, const Specimen& newer)
{
    const bool bothTraced = older.behaviour.trace.coverage != Coverage::NotTraced &&
                            newer.behaviour.trace.coverage != Coverage::NotTraced;
    const Deeds before(older, bothTraced);
    const Deeds after(newer, bothTraced);
    Difference difference{after.without(before), before.without(after), after.sharedWith(before)};
    addGaps(older.behaviour, "older", difference.caveats);
    addGaps(newer.behaviour, "newer", difference.caveats);
    difference.complete = difference.caveats.empty();
    if (older.policy != newer.policy)
        difference.caveats.emplace_back(
            "They ran under different policies, which may itself make a difference.");
    return difference;
}

Behaviour remnantOf(const RunResult& result, std::string why)
{
    Behaviour remnant{.trace = {.gap = std::move(why)},
                      .findings = result.findings.value_or(std::vector<Finding>())};
    for (Finding& finding : remnant.findings)
        finding.events = finding.contacts = {};
    for (const NetworkDecision& made : result.network)
        remnant.traffic.contacts.push_back({.number = std::ssize(remnant.traffic.contacts),
                                            .host = made.host,
                                            .port = made.port,
                                            .decision = made.decision});
    return remnant;
}

} // namespace mayfly::behaviour
