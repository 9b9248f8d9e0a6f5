#include "report/BehaviourSections.h"

#include "behaviour/Outline.h"
#include "behaviour/ProcessTree.h"
#include "dossier/Conduct.h"
#include "report/Section.h"

namespace mayfly::report {
namespace {

constexpr size_t longestLine = 400;
constexpr size_t mostSentShown = 1024;

std::string shortened(const std::string& line)
{
    if (line.size() <= longestLine)
        return line;
    const std::string_view beginning = std::string_view(line).substr(0, longestLine);
    return line.substr(0, longestLine - incompleteUtf8Tail(beginning)) + "…";
}

void fillFinding(Element row, const Finding& finding)
{
    constexpr std::array marks{"○ Info", "○ Low", "△ Medium", "✗ High"};
    constexpr std::array classes{"muted tight", "tight", "caution tight", "danger tight"};
    const auto level = static_cast<size_t>(finding.severity);
    row.addText("td", marks.at(level), classes.at(level));
    row.addText("td", finding.summary);
    row.addText("td", finding.kind, "muted tight");
    row.addText("td", finding.technique.value_or(""), "code tight");
}

void addProcesses(Element article, const Trace& trace)
{
    const Element section = addSection(article, "Processes");
    section.addText("p", behaviour::coverageInWords(trace),
                    trace.coverage == Coverage::Complete ? "muted" : "caution");
    const std::vector<behaviour::OutlinedProcess> outline = behaviour::outlineOf(trace);
    std::vector<std::string> lines;
    for (const auto& process : std::span(outline).first(std::min(outline.size(), mostRows)))
        lines.push_back(std::string(2 * process.depth, ' ') + printable(shortened(process.heading)));
    if (!lines.empty())
        section.add("pre").appendLines(join(lines, "\n"));
    addRemainder(section, outline.size());
}

/// A long list is cut, so what findings point to comes first, and then what is more than reading.
void addFileEvents(Element article, const Behaviour& seen)
{
    const std::vector<TraceEvent>& events = seen.trace.events;
    std::vector<int> ranks;
    std::vector<size_t> listed;
    for (const TraceEvent& event : events) {
        if (!event.startUp &&
            contains(std::array{Act::Read, Act::Write, Act::Delete, Act::Refused}, event.act))
            listed.push_back(ranks.size());
        ranks.push_back(event.act == Act::Read ? 2 : 1);
    }
    for (const Finding& finding : seen.findings) {
        for (const int64_t at : finding.events) {
            if (at >= 0 && at < std::ssize(ranks))
                ranks[at] = 0;
        }
    }
    std::ranges::stable_sort(listed, {}, [&](size_t at) { return ranks[at]; });
    const behaviour::ProcessTree tree(seen.trace);
    addList(article, "Files and refusals", {"Process", "Act", "On"}, listed, [&](Element row, size_t at) {
        const TraceEvent& event = events[at];
        row.addText("td", fmt::format("[{}] {}", event.process, tree.nameOf(event.process, seen.trace)));
        row.addText("td", nameOf(event.act), ranks[at] == 0 ? "caution tight" : "tight");
        row.addText("td", shortened(behaviour::subjectInWords(event)), "code");
    });
}

void fillContact(Element row, const Contact& contact)
{
    row.addText("td", contact.process == 0 ? "" : fmt::format("[{}]", contact.process), "tight");
    const Element cell = row.addText("td", behaviour::contactInWords(contact));
    const std::vector<HttpRequest>& requests = contact.requests;
    for (const HttpRequest& request : std::span(requests).first(std::min(requests.size(), mostRows)))
        cell.addText("div", shortened(behaviour::requestInWords(request)), "code");
    addRemainder(cell, requests.size());
    if (!contact.sentBase64.empty())
        cell.add("pre").appendLines(join(behaviour::sentLinesOf(contact, mostSentShown), "\n"));
}

} // namespace

void addBehaviourSections(Element article, const Dossier& run)
{
    if (!run.result.behaviourSha256)
        return;
    addList(article, "Findings", {"Severity", "What it did", "Kind", "Technique"},
            run.result.findings.value_or(std::vector<Finding>()), fillFinding);
    const Result<Behaviour> seen = knownBehaviourOf(run);
    if (!seen) {
        addSection(article, "Behaviour").addText("p", "Not shown: " + seen.error().message, "danger");
        return;
    }
    addProcesses(article, seen->trace);
    addFileEvents(article, *seen);
    addList(article, "Network", {"Process", "Contact, and the beginning of what was sent"},
            seen->traffic.contacts, fillContact);
}

} // namespace mayfly::report
