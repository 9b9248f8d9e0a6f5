#include "monitor/QuarantineTab.h"

#include "base/Account.h"
#include "monitor/Wording.h"
#include "ui/FormDialog.h"
#include "ui/Placard.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTreeWidget>

namespace mayfly::monitor {
namespace {

QTreeWidgetItem* addFinding(QTreeWidgetItem* parent, const QString& label, const QString& finding)
{
    auto* item = new QTreeWidgetItem(parent, {label, finding});
    item->setToolTip(1, ui::plainToolTip(finding));
    return item;
}

} // namespace

QuarantineTab::QuarantineTab(ui::Hub& hub)
    : m_hub(hub)
    , m_retry(ui::makeAction(this, "retryCleanup", tr("&Retry cleanup"), QKeySequence::Refresh))
    , m_release(ui::makeAction(this, "releaseQuarantine", tr("Re&lease without proof...")))
    , m_openEvidence(ui::makeAction(this, "openQuarantinedEvidence", tr("Open &evidence"),
                                    {QKeySequence(Qt::CTRL | Qt::Key_E)}))
    , m_tree(ui::make<QTreeWidget>("survivors", tr("What survived, and the verifier's findings")))
    , m_findingsOrPlacard(new QStackedWidget)
{
    m_openEvidence->setIcon(ui::theme::icon("record"));
    m_news->makeDismissible();
    m_findingsOrPlacard->addWidget(new QWidget);
    m_findingsOrPlacard->addWidget(new ui::Placard(ui::theme::icon(ui::Tone::Good),
                                                   tr("Nothing is in quarantine"),
                                                   tr("If the verifier cannot prove that a sandbox is gone, "
                                                      "what it found is shown here, and new runs are "
                                                      "refused until somebody has dealt with it.")));
    m_findingsOrPlacard->addWidget(makeFindings());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(m_news);
    column->addWidget(m_findingsOrPlacard, 1);

    connect(&hub, &ui::Hub::logGrew, this, &QuarantineTab::refresh);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &QuarantineTab::enableCommands);
    connect(m_retry, &QAction::triggered, this, &QuarantineTab::retry);
    connect(m_release, &QAction::triggered, this, &QuarantineTab::askToRelease);
    connect(m_openEvidence, &QAction::triggered, this,
            [this] { emit m_hub.evidenceWanted(selected()->runId.value_or("")); });
    enableCommands();
}

QWidget* QuarantineTab::makeFindings()
{
    m_tree->setHeaderLabels({tr("Sandbox and resource"), tr("The verifier's findings")});
    m_tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QLabel* advice = ui::plainLabel("advice", tr("End whatever holds these resources, then retry. Mayfly "
                                                 "never ends a process that is not its own."));
    advice->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(advice, 1);
    row->addWidget(ui::primaryButtonFor(m_retry));
    row->addWidget(ui::buttonFor(m_release));
    row->addWidget(ui::buttonFor(m_openEvidence));

    auto* findings = new QWidget;
    auto* column = new QVBoxLayout(findings);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_tree, 1);
    return findings;
}

void QuarantineTab::refresh()
{
    if (!isVisible() || !m_hub.status())
        return;
    m_listing.start([engine = m_hub.engine()] { return engine.call(api::ListQuarantine{}); },
                    [this](Result<std::vector<Quarantine>> entries) {
                        if (entries)
                            present(std::move(*entries));
                        else
                            m_news->tell(tr("The quarantine cannot be read"), entries.error());
                    });
}

void QuarantineTab::present(std::vector<Quarantine> entries)
{
    m_findingsOrPlacard->setCurrentIndex(entries.empty() ? 1 : 2);
    const auto identity = [](const Quarantine& entry) { return std::tie(entry.sandboxId, entry.since); };
    if (std::ranges::equal(entries, m_entries, {}, identity, identity))
        return;
    // Good news about the last one should not stand above a new one.
    if (entries.size() > m_entries.size())
        m_news->hide();
    const std::string wasSelected = selected() ? selected()->sandboxId : "";
    m_tree->clear();
    m_entries = std::move(entries);
    for (const Quarantine& entry : m_entries) {
        QTreeWidgetItem* item = itemFor(entry);
        m_tree->addTopLevelItem(item);
        if (!m_tree->currentItem() || entry.sandboxId == wasSelected)
            m_tree->setCurrentItem(item);
    }
    m_tree->expandAll();
    enableCommands();
}

QTreeWidgetItem* QuarantineTab::itemFor(const Quarantine& entry)
{
    auto* item =
        addFinding(nullptr, ui::shown(entry.runId.value_or(entry.sandboxId)),
                   tr("Sandbox %1, last checked %2").arg(ui::shown(entry.sandboxId), localTime(entry.since)));
    if (entry.survivors.empty())
        addFinding(item, tr("Could not look"), ui::shownAsSentence(entry.reason))
            ->setIcon(0, ui::theme::icon(ui::Tone::Danger));
    for (const ResourceCheck& survivor : entry.survivors) {
        auto* resource = addFinding(
            item, tr("%1 (%2)").arg(ui::shownAsSentence(nameOf(survivor.kind)), ui::shown(survivor.role)),
            tr("Still exists"));
        resource->setIcon(0, ui::theme::icon(ui::Tone::Danger));
        for (const std::string& place : survivor.foundAt)
            addFinding(resource, tr("Found"), ui::shownAsSentence(place));
        addFinding(resource, tr("Method"), ui::shownAsSentence(survivor.method));
        addFinding(resource, tr("Identity"), ui::shown(survivor.identity));
    }
    return item;
}

void QuarantineTab::enableCommands()
{
    m_retry->setEnabled(selected() && !m_retrying.isBusy());
    m_release->setEnabled(m_retry->isEnabled());
    m_openEvidence->setEnabled(selected() && selected()->runId);
}

void QuarantineTab::retry()
{
    m_news->tell(ui::Tone::Caution, tr("Retrying"),
                 tr("Cleaning up again, and asking the verifier to look..."));
    m_retrying.start([engine = m_hub.engine(),
                      id = selected()->sandboxId] { return engine.call(api::RetryQuarantine{id}); },
                     [this](const Status& proven) {
                         if (proven)
                             m_news->tell(ui::Tone::Good, tr("Cleanup proven"),
                                          tr("The new receipt is in the log. The run's own record still says "
                                             "that its cleanup failed."));
                         else
                             m_news->tell(tr("Not proven"), proven.error());
                         enableCommands();
                     });
    enableCommands();
}

void QuarantineTab::askToRelease()
{
    auto* dialog = new ui::FormDialog(
        this, "releaseDialog", tr("Release without proof"),
        tr("New runs will be admitted although something of %1 may still exist, and Mayfly will not look for "
           "it "
           "again. The log will say that %2 released it, and why.")
            .arg(ui::shown(selected()->runId.value_or(selected()->sandboxId)), ui::shown(accountName())),
        tr("Release"));
    QLineEdit* reason = dialog->addLine("reason", tr("Reason"));
    connect(dialog, &ui::FormDialog::submitted, this, [this, dialog, reason, id = selected()->sandboxId] {
        const api::ReleaseQuarantine request{id, reason->text().trimmed().toStdString()};
        dialog->attempt([engine = m_hub.engine(), request] { return engine.call(request); },
                        [this](const Status&) {
                            m_news->tell(ui::Tone::Caution, tr("Released without proof"),
                                         tr("Your reason is in the log. The run's own record still says that "
                                            "its cleanup failed."));
                        });
    });
    dialog->open();
}

const Quarantine* QuarantineTab::selected() const
{
    QModelIndex index = m_tree->currentIndex();
    while (index.parent().isValid())
        index = index.parent();
    return index.isValid() ? &m_entries.at(index.row()) : nullptr;
}

} // namespace mayfly::monitor
