#include "report/Article.h"

#include "evidence/RunTable.h"
#include "policy/Description.h"
#include "records/Summary.h"
#include "report/BehaviourSections.h"
#include "report/Charts.h"
#include "report/Excerpt.h"
#include "report/Records.h"
#include "report/Section.h"

namespace mayfly::report {
namespace {

void addVerdict(Element article, const Dossier& run)
{
    const RunResult& result = run.result;
    article.addText("h1", titleOf(result));
    article.addText("p", result.id, "code muted");
    if (!run.verified()) {
        const Element warning = article.add("div", "banner danger");
        warning.addText("strong", "✗ UNVERIFIED. What follows is only what could be read, and may be false.");
        const std::vector<std::string> doubts = doubtsAbout(run);
        for (const std::string& doubt : std::span(doubts).first(std::min(doubts.size(), mostRows)))
            warning.addText("div", "Because " + doubt);
    }
    if (result.states.empty())
        return;
    const bool alarming = isAlarming(result);
    const bool uneventful = run.verified() && result.status == RunState::Succeeded &&
                            result.outcome == Outcome::Pass && gravestOf(result) < Concern::Medium;
    const Element banner = article.add("div", alarming     ? "banner danger"
                                              : uneventful ? "banner good"
                                                           : "banner caution");
    banner.addText("strong", summaryOf(result));
    if (run.verified())
        banner.addText(
            "div", fmt::format("✓ Verified: all {} links of its chain of evidence hold.", run.chain.size()));
}

void addFacts(Element article, const Dossier& run)
{
    const RunResult& result = run.result;
    if (result.states.empty())
        return;
    const Element facts = article.add("dl");
    facts.addFact("Received", shortTime(result.states.front().at) + " UTC");
    if (result.status && result.outcome)
        facts.addFact("Status and outcome",
                      fmt::format("{}, {}", nameOf(*result.status), nameOf(*result.outcome)));
    facts.addFact("Tenant", result.tenant);
    if (result.taskId)
        facts.addFact("Task", *result.taskId);
    if (!run.command.empty()) {
        constexpr size_t longest = 2000;
        const std::string command = join(run.command, " ");
        facts.addFact("Command", command.size() > longest ? command.substr(0, longest) + "…" : command,
                      "code");
    }
    if (run.manifest)
        facts.addFact("Tool's SHA-256", run.manifest->tool.sha256, "code");
    if (result.runtime)
        facts.addFact("Runtime", *result.runtime);
    for (const FileDigest& layer : run.manifest ? run.manifest->layers : std::vector<FileDigest>())
        facts.addFact("Layer", fmt::format("{}, sha256:{}", layer.path, layer.sha256), "code");
    if (result.policy)
        facts.addFact("Policy", fmt::format("{}, version {}", result.policy->name, result.policy->version));
    if (const auto vm = vmInWords(result))
        facts.addFact("VM", *vm);
    if (const auto pod = podInWords(result))
        facts.addFact("Pod", *pod);
}

void addActivity(Element article, const Dossier& run)
{
    const RunResult& result = run.result;
    addList(article, "History and notes", {"When (UTC)", "What", "By", "Detail"}, run.history,
            [](Element row, const HistoryItem& item) {
                row.addText("td", shortTime(item.at), "tight");
                row.addText("td", item.verified ? item.what : item.what + " (UNVERIFIED)");
                row.addText("td", item.by.value_or(""));
                row.add("td", "lines").appendLines(item.detail);
            });
    addBehaviourSections(article, run);
    if (!result.states.empty())
        drawTimeline(addSection(article, "Timeline"), result.states);
    if (result.receipts.execution)
        drawUsage(addSection(article, "Resources"), run);
}

void addOutput(Element article, const Dossier& run)
{
    if (run.result.output.empty())
        return;
    const Element section = addSection(article, "Output");
    if (run.result.usage.outputBytes == 0)
        section.addText("p", "The tool printed nothing.", "muted");
    for (const OutputDigest& output : run.result.output) {
        if (output.size == 0)
            continue;
        const Result<Excerpt> excerpt = excerptOf(run, output);
        const bool isScreen = excerpt && excerpt->isScreen;
        section.addText("h3", fmt::format("{}, {}",
                                          isScreen ? "The terminal as it was left" : nameOf(output.stream),
                                          sizeInWords(output.size)));
        if (!excerpt) {
            section.addText("p", "Not shown: " + excerpt.error().message, "muted");
            continue;
        }
        section.add("pre").appendLines(excerpt->head);
        if (excerpt->tail.empty())
            continue;
        section.addText("p", "Part is left out here. The evidence has all of it.", "muted");
        section.add("pre").appendLines(excerpt->tail);
    }
}

void addFiles(Element article, const Dossier& run)
{
    const auto fillFile = [](Element row, const auto& file) {
        row.addText("td", file.path);
        row.addText("td", sizeInWords(file.size), "tight");
        row.addText("td", file.sha256, "digest");
    };
    const auto fillRefusal = [](Element row, const RejectedArtifact& refused) {
        row.addText("td", refused.path);
        row.addText("td", refused.reason);
    };
    addList(article, "Artifacts", {"File", "Size", "SHA-256"}, run.result.artifacts, fillFile);
    addList(article, "Refused artifacts", {"File", "Why"}, run.result.rejectedArtifacts, fillRefusal);
    addList(article, "Dropped files", {"File", "Size", "SHA-256"}, run.result.droppedFiles, fillFile);
    addList(article, "Dropped files that were not kept", {"File", "Why"}, run.result.omittedDroppedFiles,
            fillRefusal);
    addList(article, "The tool and its inputs", {"File", "Size", "SHA-256"}, run.files, fillFile);
}

void addControls(Element article, const Dossier& run)
{
    if (run.policy) {
        const Element facts = addSection(article, "The policy as it was").add("dl", "pairs");
        for (const auto& [label, words] : describe(*run.policy))
            facts.addFact(label, words);
    }
    std::vector<Fact> seen;
    for (const auto* record : {&run.isolation, &run.egress}) {
        if (*record)
            seen.insert(seen.end(), (*record)->facts.begin(), (*record)->facts.end());
    }
    addList(article, "Seen in force before the tool started", {"Control", "Value", "Source"}, seen,
            [](Element row, const Fact& fact) {
                row.addText("td", fact.name, "tight");
                row.addText("td", fact.value);
                row.addText("td", nameOf(fact.source), "muted tight");
            });
}

void addProof(Element article, const Dossier& run)
{
    if (!run.live) {
        addList(article, "Cleanup", {"Result", "Resource", "How it was looked for"},
                run.result.cleanup.resources, [](Element row, const ResourceCheck& check) {
                    row.addText("td", check.absent ? "✓ Gone" : "✗ Survived",
                                check.absent ? "good tight" : "danger tight");
                    row.addText("td", check.absent ? fmt::format("{} ({})", nameOf(check.kind), check.role)
                                                   : inWords(check));
                    row.addText("td", check.method);
                });
    }
    // Files have their own lists, and the timeline stands for the entries of the states.
    std::vector<const ChainLink*> links;
    for (const ChainLink& link : run.chain) {
        const bool isRoutine = link.kind == LinkKind::Artifact || link.kind == LinkKind::DroppedFile ||
                               link.kind == LinkKind::KeptFile ||
                               (link.kind == LinkKind::LogEntry && link.name == runs::stateEntry);
        if (!isRoutine || link.state != LinkState::Verified)
            links.push_back(&link);
    }
    addList(article, "Chain of evidence", {"Result", "Link", "SHA-256 and signer"}, links,
            [](Element row, const ChainLink* link) {
                const bool holds = link->state == LinkState::Verified;
                const bool unproven = link->state == LinkState::Unproven;
                row.addText("td",
                            holds           ? "✓ Verified"
                            : link->problem ? "✗ Broken"
                            : unproven      ? "✗ Unproven"
                                            : fmt::format("○ Digest only ({})", nameOf(link->state)),
                            holds                       ? "good tight"
                            : link->problem || unproven ? "danger tight"
                                                        : "muted");
                const Element what = row.addText("td", link->title());
                if (link->problem)
                    what.addText("div", *link->problem, "danger");
                const Element proof = row.addText("td", link->sha256, "digest");
                if (link->signer)
                    proof.addText("div", "key " + *link->signer, "muted");
            });
}

} // namespace

bool isAlarming(const RunResult& result)
{
    return (result.status && !result.cleanup.absent) || gravestOf(result) == Concern::High;
}

std::string titleOf(const RunResult& result)
{
    return result.tool.empty() ? "An unreadable run" : result.tool;
}

void fillArticle(Element article, const Dossier& run)
{
    for (const auto add : {addVerdict, addFacts, addActivity, addOutput, addFiles, addProof, addControls})
        add(article, run);
}

} // namespace mayfly::report
