#include "evidence-viewer/DossierFacts.h"

#include "policy/Description.h"
#include "records/Summary.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

namespace mayfly::viewer {
namespace {

using ui::abbreviated;
using ui::FactLine;
using ui::FactLines;
using ui::shown;

FactLine pivotOn(const char* field, const std::string& value, const QString& label, const QString& text)
{
    return {.label = label, .text = text, .whole = value, .pivot = field};
}

/// Quotes a word whose ends would not show otherwise.
std::string commandLineOf(std::vector<std::string> words)
{
    for (std::string& word : words) {
        if (word.empty() || word.find_first_of(" \t\n") != std::string::npos)
            word = fmt::format("“{}”", word);
    }
    constexpr size_t longest = 2000;
    const std::string line = join(words, " ");
    return line.size() > longest ? line.substr(0, longest) + "…" : line;
}

} // namespace

FactLines DossierFacts::overview(const Dossier& dossier)
{
    const RunResult& run = dossier.result;
    FactLines lines;
    addRequest(dossier, lines);
    addAuthority(dossier, lines);
    if (run.receipts.execution) {
        lines.push_back({tr("Ran for"), ui::briefly(Milliseconds(run.usage.wallMs))});
        lines.push_back(ui::Facts::ofUsage(run.usage));
    }
    if (run.accelerator && run.start)
        lines.push_back(
            {tr("VM"),
             tr("%1, %2").arg(run.accelerator == Accelerator::Kvm ? tr("KVM") : tr("Software emulation"),
                              run.start == StartMethod::Cold    ? tr("cold boot")
                              : run.start == StartMethod::Spare ? tr("a spare, cloned ahead of time")
                                                                : tr("cloned from a template"))});
    if (const auto pod = podInWords(run))
        lines.push_back({tr("Pod"), ui::worded(*pod)});
    if (!run.tenant.empty())
        lines.push_back(pivotOn("tenant", run.tenant, tr("Tenant"), shown(run.tenant)));
    if (run.taskId)
        lines.push_back(pivotOn("task", *run.taskId, tr("Task"), shown(*run.taskId)));
    lines.push_back({.label = tr("Run"), .text = shown(run.id), .whole = run.id});
    return lines;
}

void DossierFacts::addRequest(const Dossier& dossier, FactLines& lines)
{
    const std::optional<Manifest>& manifest = dossier.manifest;
    if (!manifest) {
        if (const std::string& name = dossier.result.tool; !name.empty())
            lines.push_back(pivotOn("tool", name, tr("Tool"), shown(name)));
        return;
    }
    lines.push_back(pivotOn("tool", manifest->tool.sha256, tr("Tool"),
                            tr("%1, %2").arg(shown(manifest->tool.path), ofFile(manifest->tool).text)));
    if (!dossier.command.empty())
        lines.push_back({tr("Command"), shown(commandLineOf(dossier.command))});
    lines.push_back({tr("Runtime"), shown(manifest->runtime)});
}

void DossierFacts::addAuthority(const Dossier& dossier, FactLines& lines)
{
    const RunResult& run = dossier.result;
    if (run.policy) {
        const QString name =
            run.trial
                ? tr("A draft of %1").arg(shown(run.policy->name))
                : tr("%1, version %2").arg(shown(run.policy->name), QString::number(run.policy->version));
        lines.push_back(
            pivotOn("policy", run.policy->sha256, tr("Policy"),
                    dossier.policy ? tr("%1: %2").arg(name, ui::worded(headlineOf(*dossier.policy))) : name));
    }
    if (const ChainLink* link = dossier.link(LinkKind::Policy); link && link->signer)
        lines.push_back(pivotOn("signer", *link->signer,
                                link->problem ? tr("Said to be signed by") : tr("Signed by"),
                                tr("%1, key %2")
                                    .arg(dossier.author ? shown(dossier.author->name) : tr("Unknown"),
                                         abbreviated(*link->signer))));
    if (run.image)
        lines.push_back(pivotOn("image", *run.image, tr("Image"), abbreviated(*run.image)));
    for (const FileDigest& layer : dossier.manifest ? dossier.manifest->layers : std::vector<FileDigest>())
        lines.push_back(pivotOn("layer", layer.sha256, tr("Layer"),
                                tr("%1, %2").arg(shown(layer.path), abbreviated(layer.sha256))));
}

FactLine DossierFacts::ofFile(const FileDigest& file)
{
    return pivotOn("hash", file.sha256, shown(file.path),
                   tr("%1, SHA-256 %2").arg(ui::shownSize(file.size), abbreviated(file.sha256)));
}

FactLine DossierFacts::files(const Dossier& dossier)
{
    FactLine all{tr("Tool and inputs")};
    for (const ListedFile& file : dossier.files) {
        if (file.kind != EntryKind::Folder)
            all.details.push_back(ofFile({file.path, file.size, file.sha256}));
    }
    all.text = excuse(dossier, LinkKind::FileList).value_or(tr("Files: %L1").arg(all.details.size()));
    return all;
}

FactLines DossierFacts::policy(const Dossier& dossier)
{
    if (!dossier.policy)
        return {};
    const PolicySummary summary = summarise(*dossier.policy);
    FactLines lines;
    for (const std::string& ability : summary.can)
        lines.push_back({tr("Could"), ui::worded(ability)});
    for (const std::string& ability : summary.cannot)
        lines.push_back({tr("Could not"), ui::worded(ability)});
    return lines;
}

FactLines DossierFacts::containment(const Dossier& dossier)
{
    if (dossier.live)
        return {{tr("Cleanup"), tr("Not yet: the run is still live")}};
    FactLines lines{ui::Facts::ofCleanup(dossier.result)};
    if (const auto& absence = dossier.absence)
        lines.front().details.push_back(
            {tr("Checked"), tr("%1, by the verifier, in %L2 processes, of which it could not read %L3")
                                .arg(ui::shownTime(absence->checkedAt))
                                .arg(absence->processesExamined)
                                .arg(absence->processesUnreadable)});
    if (dossier.isolation)
        lines.push_back(ofObservation(tr("Isolation"), *dossier.isolation));
    if (dossier.egress)
        lines.push_back(ofObservation(tr("Network"), *dossier.egress));
    return lines;
}

FactLine DossierFacts::ofObservation(const QString& title, const Observation& record)
{
    FactLine all{title, tr("In force before the tool started, at %1").arg(ui::shownTime(record.observedAt))};
    for (const Fact& fact : record.facts)
        all.details.push_back({shown(fact.name).replace(u'_', u' '),
                               fact.source == Source::HostObserved
                                   ? tr("%1 (seen by the host)").arg(shown(fact.value))
                                   : tr("%1 (on the guest's word)").arg(shown(fact.value))});
    return all;
}

std::optional<QString> DossierFacts::excuse(const Dossier& dossier, LinkKind kind)
{
    const ChainLink* link = dossier.link(kind);
    if (link && link->state == LinkState::Expired)
        return tr("Expired: retention removed the content, and logged that. The digests still verify.");
    if (link && link->state == LinkState::Withheld)
        return tr("Left out of this digests-only bundle. The digests still verify.");
    return std::nullopt;
}

} // namespace mayfly::viewer
