#include "monitor/AlertsTab.h"

#include "monitor/Wording.h"
#include "ui/Placard.h"
#include "ui/Tables.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace mayfly::monitor {
namespace {

/// An alert has no number while the store cannot take it.
bool canAcknowledge(const Alert& alert)
{
    return alert.id > 0 && !alert.acknowledgedAt;
}

} // namespace

AlertsTab::AlertsTab(ui::Hub& hub)
    : m_hub(hub)
    , m_acknowledge(
          ui::makeAction(this, "acknowledgeAlert", tr("&Acknowledge"), {QKeySequence(Qt::CTRL | Qt::Key_K)}))
    , m_acknowledgeAll(ui::makeAction(this, "acknowledgeAllAlerts", tr("Acknowledge a&ll")))
    , m_openEvidence(ui::makeAction(this, "openAlertEvidence", tr("Open &evidence"),
                                    {QKeySequence(Qt::CTRL | Qt::Key_E)}))
    , m_withAcknowledged(ui::makeAction(this, "showAcknowledged", tr("&Show acknowledged")))
    , m_table(ui::makeTable("alerts", tr("Alerts"), m_model, {14, 23, 34, 23}))
    , m_listOrPlacard(new QStackedWidget)
{
    m_openEvidence->setIcon(ui::theme::icon("record"));
    m_withAcknowledged->setCheckable(true);
    m_problem->makeDismissible();
    m_listOrPlacard->addWidget(new QWidget);
    m_listOrPlacard->addWidget(new ui::Placard(ui::theme::icon(ui::Tone::Good), tr("No alerts are waiting"),
                                               tr("Mayfly raises one when a cleanup fails, a VM is lost, a "
                                                  "guest misbehaves or runs keep failing.")));
    m_listOrPlacard->addWidget(makeList());

    auto* row = new QHBoxLayout;
    row->addWidget(ui::buttonFor(m_withAcknowledged));
    row->addStretch();
    row->addWidget(ui::primaryButtonFor(m_acknowledge));
    row->addWidget(ui::buttonFor(m_acknowledgeAll));
    row->addWidget(ui::buttonFor(m_openEvidence));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(m_problem);
    column->addLayout(row);
    column->addWidget(m_listOrPlacard, 1);

    connect(&hub, &ui::Hub::statusChanged, this, &AlertsTab::refresh);
    connect(m_withAcknowledged, &QAction::toggled, this, &AlertsTab::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &AlertsTab::showSelected);
    connect(m_table, &QTreeView::activated, m_openEvidence, &QAction::trigger);
    connect(m_acknowledge, &QAction::triggered, this, [this] { acknowledge({*selected()}); });
    connect(m_acknowledgeAll, &QAction::triggered, this, [this] { acknowledge(m_model->rows()); });
    connect(m_openEvidence, &QAction::triggered, this,
            [this] { emit m_hub.evidenceWanted(selected()->runId.value_or("")); });
    showSelected();
}

QWidget* AlertsTab::makeList()
{
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* lines = new QVBoxLayout(card);
    for (QLabel* label : {m_headline, m_summary, m_advice}) {

        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        lines->addWidget(label);
    }
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->addWidget(m_table, 1);
    column->addWidget(card);
    return list;
}

void AlertsTab::refresh()
{
    if (!isVisible() || !m_hub.status())
        return;
    const api::ListAlerts request{m_withAcknowledged->isChecked()};
    m_listing.start([engine = m_hub.engine(), request] { return engine.call(request); },
                    [this](Result<std::vector<Alert>> alerts) {
                        if (alerts)
                            present(std::move(*alerts));
                        else
                            m_problem->tell(tr("The alerts cannot be read"), alerts.error());
                    });
}

void AlertsTab::present(std::vector<Alert> alerts)
{
    const int wasAt = std::max(m_table->currentIndex().row(), 0);
    const std::string wasSelected = selected() ? identityOf(*selected()) : "";
    m_model->replace(std::move(alerts));
    const std::vector<Alert>& rows = m_model->rows();
    m_listOrPlacard->setCurrentIndex(rows.empty() ? 1 : 2);
    m_table->setColumnHidden(AlertsModel::Acknowledged, !m_withAcknowledged->isChecked());
    // The next one takes the place of one that was acknowledged.
    if (!selected() || identityOf(*selected()) != wasSelected)
        m_table->setCurrentIndex(m_model->index(std::min(wasAt, static_cast<int>(rows.size()) - 1), 0));
    showSelected();
}

void AlertsTab::showSelected()
{
    const Alert* alert = selected();
    m_acknowledge->setEnabled(!m_acknowledging.isBusy() && alert && canAcknowledge(*alert));
    m_acknowledgeAll->setEnabled(!m_acknowledging.isBusy() &&
                                 std::ranges::any_of(m_model->rows(), canAcknowledge));
    m_openEvidence->setEnabled(alert && alert->runId);
    if (!alert)
        return;
    m_headline->setText(alert->runId ? tr("%1: %2").arg(headlineOf(*alert), ui::shown(*alert->runId))
                                     : headlineOf(*alert));
    m_summary->setText(ui::shownAsSentence(alert->summary));
    m_advice->setText(adviceOn(*alert));
}

void AlertsTab::acknowledge(const std::vector<Alert>& alerts)
{
    m_acknowledging.start(
        [engine = m_hub.engine(), alerts]() -> Status {
            for (const Alert& alert : alerts) {
                if (canAcknowledge(alert))
                    TRY(engine.call(api::AcknowledgeAlert{alert.id}));
            }
            return {};
        },
        [this](const Status& done) {
            if (!done)
                m_problem->tell(tr("Not acknowledged"), done.error());
            refresh();
        });
    showSelected();
}

const Alert* AlertsTab::selected() const
{
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? &m_model->rows().at(index.row()) : nullptr;
}

} // namespace mayfly::monitor
