#include "evidence-viewer/DossierTabs.h"

#include "evidence-viewer/DossierFacts.h"
#include "records/Summary.h"
#include "ui/Language.h"
#include "ui/StateWords.h"
#include "ui/Verdict.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace mayfly::viewer {
namespace {

constexpr size_t mostListedFiles = 2000;

/// A heading in bold and its text, for each item, with the newest first.
void writeHistory(QPlainTextEdit* view, const std::vector<HistoryItem>& history)
{
    constexpr std::ptrdiff_t mostShown = 200;
    view->clear();
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextCursor cursor(view->document());
    for (auto item = history.rbegin(); item != history.rend(); ++item) {
        if (item - history.rbegin() == mostShown)
            return cursor.insertText(SummaryTab::tr("Earlier ones are among the chain's log entries."), {});
        const QString what =
            item->by ? SummaryTab::tr("%1 by %2").arg(ui::worded(item->what), ui::shown(*item->by))
                     : ui::worded(item->what);
        cursor.insertText(item->verified ? what : SummaryTab::tr("UNVERIFIED: %1").arg(what), bold);
        cursor.insertText("  " + ui::shownTime(item->at) + u'\n', {});
        const QString detail =
            item->by ? ui::shownLines(item->detail) : ui::language::fromEngine(ui::shownLines(item->detail));
        cursor.insertText(detail.isEmpty() ? QString("\n") : detail + "\n\n", {});
    }
}

} // namespace

SummaryTab::SummaryTab()
    : m_history(ui::make<QPlainTextEdit>("runHistory", tr("Notes and history")))
{
    m_sentence->setAlignment(Qt::AlignVCenter);
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_history->setReadOnly(true);
    m_history->setFrameShape(QFrame::NoFrame);
    m_history->setPlaceholderText(tr("None yet. A note is logged with your name, and can never be changed."));
    connect(m_facts, &ui::FactSheet::pivotWanted, this, &DossierTab::pivotWanted);

    auto* left = new QWidget;
    auto* grid = new QGridLayout(left);
    grid->setContentsMargins(4, 4, 0, 0);
    grid->addWidget(m_shape, 0, 0);
    grid->addWidget(m_sentence, 0, 1);
    grid->addWidget(m_facts, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins(4, 4, 0, 0);
    column->addWidget(ui::plainLabel("historyTitle", tr("Notes and history"), ui::Emphasis::Muted));
    column->addWidget(m_history);
    share({{left, 2}, {right, 1}});
}

void SummaryTab::fill(const SharedDossier& dossier)
{
    const RunResult& run = dossier->result;
    const bool readable = dossier->live || run.status;
    m_sentence->setText(readable ? ui::worded(summaryOf(run)) : tr("How this run ended cannot be read."));
    // A record that does not verify earns no sign of approval, whatever it says.
    m_shape->setIcon(dossier->live
                         ? ui::theme::icon("current", ui::Colour::Accent)
                         : ui::theme::icon(dossier->verified() ? ui::verdictOn(run).tone : ui::Tone::Danger));
    m_facts->present(DossierFacts::overview(*dossier));
    writeHistory(m_history, dossier->history);
}

TimelineTab::TimelineTab()
{
    share({{m_diagram, 3}, {m_steps, 2}});
}

void TimelineTab::fill(const SharedDossier& dossier)
{
    const std::vector<StateChange>& states = dossier->result.states;
    m_diagram->setPath(states, dossier->live);
    ui::FactLines steps;
    for (const StateChange& change : states) {
        constexpr size_t dateLength = 11;
        const std::string time = change.at.substr(std::min(dateLength, change.at.size()), 12);
        steps.push_back(
            {ui::titleOf(change.state), tr("%1 UTC").arg(ui::shown(time)), ui::toneOf(change.state)});
    }
    m_steps->present(steps);
}

ResourcesTab::ResourcesTab()
{
    m_remark->setAlignment(Qt::AlignCenter);
    layout()->addWidget(m_remark);
    share({{m_charts, 1}});
}

void ResourcesTab::fill(const SharedDossier& dossier)
{
    const RunResult& run = dossier->result;
    const bool drawable = dossier->policy && run.receipts.execution;
    m_charts->parentWidget()->setVisible(drawable);
    m_remark->setVisible(!drawable || !dossier->recording);
    m_remark->setText(dossier->live ? tr("The run is still live. The Monitor shows what it is using.")
                      : !drawable   ? tr("There is no record of what the tool used.")
                                    : DossierFacts::excuse(*dossier, LinkKind::Recording)
                                        .value_or(tr("This run has totals and peaks, but no recording.")));
    if (!drawable)
        return;
    m_charts->clear();
    m_charts->setLimits(dossier->policy->limits);
    m_charts->show(dossier->recording.value_or(Recording()));
    m_charts->finish(run);
}

FilesTab::FilesTab(LinkKind kind)
    : m_kind(kind)
    , m_browser(kind == LinkKind::Artifact
                    ? new ui::ArtifactBrowser("storedArtifacts", tr("Artifacts"))
                    : new ui::ArtifactBrowser("keptFiles", tr("The tool and its inputs")))
{
    if (kind == LinkKind::KeptFile) {
        for (auto [action, name, text] :
             {std::tuple(m_browser->save, "saveKeptFile", tr("Save Kept File…")),
              std::tuple(m_browser->saveAll, "saveAllKeptFiles", tr("Save All Kept Files…"))}) {
            action->setObjectName(QLatin1String(name));
            action->setText(text);
        }
    }
    m_remark->setIndent(4);
    layout()->addWidget(m_remark);
    share({{m_browser, 5}, {m_digests, 3}});
    connect(m_digests, &ui::FactSheet::pivotWanted, this, &DossierTab::pivotWanted);
}

void FilesTab::hideEvent(QHideEvent*)
{
    // Otherwise the menu could save a file of a run that is no longer the one on screen.
    m_browser->clear({});
    fillAgainWhenShown();
}

void FilesTab::fill(const SharedDossier& dossier)
{
    const RunResult& run = dossier->result;
    const bool isPayload = m_kind == LinkKind::KeptFile;
    ui::FactLines digests = isPayload ? DossierFacts::files(*dossier).details : ui::FactLines();
    if (!isPayload)
        std::ranges::transform(run.artifacts, std::back_inserter(digests), DossierFacts::ofFile);
    m_remark->setText(remarkOn(*dossier, digests.size()));
    m_remark->setVisible(!m_remark->text().isEmpty());
    digests.resize(std::min(digests.size(), mostListedFiles));
    m_digests->present(digests);

    const bool hasBytes = !DossierFacts::excuse(*dossier, m_kind) && (!isPayload || !run.keptFiles.empty());
    m_browser->setVisible(hasBytes);
    m_digests->setVisible(!hasBytes || !digests.empty());
    if (!hasBytes)
        m_browser->clear({});
    else if (isPayload)
        m_browser->present(run.keptFiles, {}, checkedReader(dossier));
    else
        m_browser->present(run.artifacts, run.rejectedArtifacts, checkedReader(dossier));
}

QString FilesTab::remarkOn(const Dossier& dossier, size_t listed) const
{
    QStringList sentences;
    const size_t kept = dossier.result.keptFiles.size();
    if (const auto excuse = DossierFacts::excuse(dossier, m_kind))
        sentences << *excuse;
    else if (m_kind == LinkKind::KeptFile && !dossier.manifest)
        sentences << tr("There is no manifest, so nothing is known of the tool but its name.");
    else if (m_kind == LinkKind::KeptFile && dossier.policy && !dossier.policy->evidence.keepPayload)
        sentences << DossierFacts::excuse(dossier, LinkKind::FileList)
                         .value_or(tr("The policy keeps only the digests of the tool and its inputs."));
    else if (m_kind == LinkKind::KeptFile && kept < listed)
        sentences
            << tr("%L1 of %L2 are kept. The rest are links, or did not fit the limit.").arg(kept).arg(listed);
    if (listed > mostListedFiles)
        sentences << tr("The first %L1 digests are listed. The chain has them all.").arg(mostListedFiles);
    return sentences.join(u' ');
}

PolicyTab::PolicyTab()
{
    share({{m_abilities, 1}, {m_fields, 1}});
}

void PolicyTab::fill(const SharedDossier& dossier)
{
    m_fields->setVisible(dossier->policy.has_value());
    if (!dossier->policy)
        return m_abilities->present(
            ui::FactLines{{tr("No policy"), dossier->link(LinkKind::Policy)
                                                ? tr("It cannot be read. The chain says why.")
                                                : tr("The run was not authorized under one.")}});
    m_abilities->present(DossierFacts::policy(*dossier));
    m_fields->present(*dossier->policy);
}

CleanupTab::CleanupTab()
{
    layout()->addWidget(m_checklist);
}

void CleanupTab::fill(const SharedDossier& dossier)
{
    m_checklist->present(DossierFacts::containment(*dossier));
}

} // namespace mayfly::viewer
