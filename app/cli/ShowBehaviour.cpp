#include "behaviour/Outline.h"
#include "cli/Commands.h"
#include "dossier/Conduct.h"
#include "records/Summary.h"

namespace mayfly::cli {
namespace {

using Lines = std::vector<std::string>;

struct BehaviourAsJson {
    Trace trace;
    Traffic traffic;
    std::optional<std::vector<Finding>> findings;
    std::vector<FileDigest> decoys;
    MAYFLY_FIELDS(trace, traffic, findings, decoys)
};

std::string numbersInWords(std::string_view label, const std::vector<int64_t>& numbers)
{
    Lines marked;
    for (const int64_t number : numbers)
        marked.push_back(fmt::format("#{}", number));
    return marked.empty() ? "" : fmt::format("  {} {}", label, joinFirst(marked, 8));
}

void listFindings(const std::vector<Finding>& findings, Lines& lines)
{
    if (!findings.empty())
        lines.emplace_back("\nFindings");
    for (const Finding& finding : findings) {
        lines.push_back("  " + inWords(finding));
        if (!finding.events.empty() || !finding.contacts.empty())
            lines.push_back("    " + numbersInWords("events", finding.events) +
                            numbersInWords("contacts", finding.contacts));
    }
}

void listProcesses(const Trace& trace, bool withStartUp, Lines& lines)
{
    lines.push_back("\n" + behaviour::coverageInWords(trace));
    int64_t folded = 0;
    for (const behaviour::OutlinedProcess& process : behaviour::outlineOf(trace)) {
        const std::string indent(2 + 4 * process.depth, ' ');
        lines.push_back(indent + process.heading);
        for (const size_t at : process.events) {
            const TraceEvent& event = trace.events[at];
            if (event.startUp && !withStartUp)
                ++folded;
            else
                lines.push_back(fmt::format("{}    #{:<4} {:8}{}", indent, at, nameOf(event.act),
                                            behaviour::subjectInWords(event)));
        }
    }
    if (folded > 0)
        lines.push_back(
            fmt::format("  {} events of start-up are folded away; --start-up shows them.", folded));
}

void listContacts(const Traffic& traffic, Lines& lines)
{
    constexpr size_t mostSentShown = 2 * kib;
    if (!traffic.contacts.empty())
        lines.emplace_back("\nNetwork");
    for (const Contact& contact : traffic.contacts) {
        lines.push_back(fmt::format("  #{} {}{}", contact.number, behaviour::contactInWords(contact),
                                    contact.process == 0 ? "" : fmt::format(", by [{}]", contact.process)));
        for (const HttpRequest& request : contact.requests)
            lines.push_back("      " + behaviour::requestInWords(request));
        for (const std::string& line : behaviour::sentLinesOf(contact, mostSentShown))
            lines.push_back("      > " + line);
    }
    if (traffic.unlistedAttempts > 0)
        lines.push_back(
            fmt::format("  {} more attempts were denied, and only counted.", traffic.unlistedAttempts));
}

} // namespace

Result<int> showBehaviour(const Home& home, const std::string& id, bool withStartUp, bool asJson)
{
    const Dossier dossier = TRY(readDossier(home, id));
    if (dossier.live)
        return fail("the run {} is still live", id).withCure("Its behaviour is recorded when it ends.");
    if (const std::vector<Problem> problems = dossier.problems(); !problems.empty())
        return refuse("the run {} does NOT verify: {}", id, problems.front().message)
            .withCure("`mayfly evidence show` says more.");
    Behaviour seen = TRY(asJson ? dossier.behaviour() : knownBehaviourOf(dossier));
    if (asJson)
        return printJson(BehaviourAsJson{std::move(seen.trace), std::move(seen.traffic),
                                         dossier.result.findings,
                                         dossier.behaviourRecord.value_or(BehaviourRecord()).decoys});
    Lines lines{summaryOf(dossier.result)};
    listFindings(seen.findings, lines);
    listProcesses(seen.trace, withStartUp, lines);
    listContacts(seen.traffic, lines);
    return printLines(join(lines, "\n"));
}

} // namespace mayfly::cli
