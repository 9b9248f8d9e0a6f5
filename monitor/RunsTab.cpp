#include "monitor/RunsTab.h"

#include "records/Phases.h"
#include "records/Summary.h"
#include "ui/Placard.h"
#include "ui/StateWords.h"
#include "ui/Tables.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeView>

namespace mayfly::monitor {
namespace {

constexpr Milliseconds lookingPeriod{150};
constexpr int64_t runsInTrends = 50;

} // namespace

RunsTab::RunsTab(ui::Hub& hub)
    : m_hub(hub)
    , m_cancel(ui::makeAction(this, "cancelWatched", tr("&Cancel run..."),
                              {QKeySequence(Qt::CTRL | Qt::Key_Period)}))
    , m_openEvidence(ui::makeAction(this, "openWatchedEvidence", tr("Open &evidence"),
                                    {QKeySequence(Qt::CTRL | Qt::Key_E)}))
    , m_table(ui::makeTable("liveRuns", tr("Live and recent runs"), m_model, {20, 21, 13, 10, 13, 10, 18}))
    , m_tableOrPlacard(new QStackedWidget)
{
    m_cancel->setIcon(ui::theme::icon("stop"));
    m_openEvidence->setIcon(ui::theme::icon("record"));
    m_problem->makeDismissible();
    auto* halves = ui::make<QSplitter>("monitorHalves", tr("Overview and close-up"), Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeOverview());
    halves->addWidget(makeCloseUp());
    halves->setSizes({2000, 3600});
    hub.remember(halves);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(m_problem);
    column->addWidget(halves, 1);

    connect(&m_pulse, &QTimer::timeout, this, &RunsTab::look);
    connect(m_cancel, &QAction::triggered, this, &RunsTab::askToCancel);
    connect(m_openEvidence, &QAction::triggered, this,
            [this] { emit m_hub.evidenceWanted(std::string(selected()->id)); });
    connect(m_table, &QTreeView::activated, m_openEvidence, &QAction::trigger);
    connect(&hub, &ui::Hub::monitorWanted, this, [this](const std::string& id) { m_picked = id; });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_selecting) {
            m_picked = selected() ? selected()->id : "";
            showCloseUp(std::nullopt);
        }
    });
    showCloseUp(std::nullopt);
}

QWidget* RunsTab::makeOverview()
{
    auto* placard = new ui::Placard(QIcon(), tr("Nothing is running"),
                                    tr("Runs appear here as they arrive, whoever starts them."));
    QPushButton* runOne = ui::plainButton("runATool", tr("Run a tool"));
    connect(runOne, &QPushButton::clicked, &m_hub, &ui::Hub::runPageWanted);
    placard->addButtons({runOne});
    m_table->setFrameShape(QFrame::NoFrame);
    m_tableOrPlacard->setProperty("card", true);
    m_tableOrPlacard->addWidget(placard);
    m_tableOrPlacard->addWidget(m_table);

    auto* overview = new QWidget;
    auto* row = new QHBoxLayout(overview);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_tableOrPlacard, 2);
    row->addWidget(m_host, 1);
    return overview;
}

QWidget* RunsTab::makeCloseUp()
{
    // A tool's name or a reason must not widen the window.
    m_title->setMaximumWidth(fontMetrics().averageCharWidth() * 40);
    m_summary->setMinimumWidth(1);
    m_summary->setWordWrap(true);
    m_summary->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(m_title);
    heading->addWidget(m_summary, 1);
    heading->addWidget(ui::buttonFor(m_cancel));
    heading->addWidget(ui::buttonFor(m_openEvidence));

    auto* closeUp = new QWidget;
    auto* column = new QVBoxLayout(closeUp);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_diagram, 3);
    column->addWidget(m_phases);
    column->addWidget(m_charts, 2);
    return closeUp;
}

void RunsTab::showEvent(QShowEvent*)
{
    m_pulse.start(lookingPeriod);
    look();
}

void RunsTab::hideEvent(QHideEvent*)
{
    m_pulse.stop();
}

void RunsTab::look()
{
    // Starting an engine is the hub's business, and a lost engine's runs are not live.
    if (!m_hub.status())
        return take({});
    if (m_looking.isBusy())
        return;
    const api::GetActivity request{selected() && selected()->id != m_settled ? selected()->id : ""};
    m_looking.start([engine = m_hub.engine(), request] { return engine.call(request); },
                    [this](Result<Activity> activity) { take(std::move(activity).value_or(Activity())); });
}

void RunsTab::take(Activity activity)
{
    const QScopedValueRollback selecting(m_selecting, true);
    if (m_hub.status())
        m_host->showLoad(activity, m_hub.status()->sparesReady);
    m_model->replace(std::move(activity.runs));
    m_tableOrPlacard->setCurrentIndex(m_model->rows().empty() ? 0 : 1);
    keepSelection();
    showCloseUp(activity.closeUp);
    refreshTrends();
}

void RunsTab::keepSelection()
{
    const std::vector<Glance>& runs = m_model->rows();
    auto wanted = std::ranges::find(runs, m_picked, &Glance::id);
    if (wanted == runs.end() && (!selected() || selected()->ended)) {
        // The live run that came first is the likeliest to be running.
        wanted = std::ranges::find(runs, true, &Glance::ended);
        wanted -= wanted == runs.begin() ? 0 : 1;
    }
    if (wanted != runs.end() && &*wanted != selected())
        m_table->setCurrentIndex(m_model->index(static_cast<int>(wanted - runs.begin()), 0));
}

void RunsTab::showCloseUp(const std::optional<CloseUp>& closeUp)
{
    const Glance* run = selected();
    const bool isCancelling = run && m_cancelling.contains(run->id);
    m_cancel->setEnabled(run && !run->ended && !isCancelling);
    m_openEvidence->setEnabled(run && run->ended);
    if (run && run->id == m_settled)
        return;

    const Glance seen = run ? *run : Glance{.ended = true};
    const CloseUp details = closeUp && closeUp->id == seen.id ? *closeUp : CloseUp();
    m_settled = details.result ? seen.id : "";
    m_title->setText(run ? ui::shown(seen.tool) : tr("The lifecycle"));
    if (!run)
        m_summary->setText(
            tr("Every run passes through these states. Rest the pointer on one to read what it means."));
    else if (details.result)
        m_summary->setText(ui::worded(summaryOf(*details.result)));
    else if (seen.ended)
        m_summary->setText(
            details.id.empty()
                ? QString()
                : tr("The engine failed before it had a final record. Cleanup is not proven yet."));
    else
        m_summary->setText(isCancelling ? tr("Cancelling...") : ui::meaningOf(seen.states.back().state));
    m_summary->setToolTip(ui::plainToolTip(m_summary->text()));
    m_diagram->setPath(seen.states, !seen.ended);
    std::vector<StateChange> untilNow = seen.states;
    if (!seen.ended)
        untilNow.push_back({.at = timestamp()});
    m_phases->present(phasesOf(untilNow));
    m_charts->setCeilings(seen.ceilings);
    m_charts->show(details.recording);
    m_charts->setStates(seen.states);
    if (details.result)
        m_charts->finish(*details.result);
}

void RunsTab::refreshTrends()
{
    const auto lastEnded = std::ranges::find(m_model->rows(), true, &Glance::ended);
    const std::string asOf = lastEnded == m_model->rows().end() ? "" : lastEnded->id;
    if (!m_hub.status() || m_readingTrends.isBusy() || std::exchange(m_trendsAsOf, asOf) == asOf)
        return;
    m_readingTrends.start(
        [engine = m_hub.engine()] { return engine.call(api::ListRuns{{.most = runsInTrends}}); },
        [this](const Result<std::vector<RunResult>>& runs) {
            if (runs)
                m_host->showTrends(*runs);
        });
}

void RunsTab::askToCancel()
{
    // The selection may have moved on by itself just before the click, to somebody else's run.
    m_picked = selected()->id;
    ui::confirm(
        this, tr("End the run of %1?").arg(ui::shown(selected()->tool)),
        tr("The tool in %1 is stopped and its sandbox destroyed. What it has produced so far is kept.")
            .arg(ui::shown(m_picked)),
        tr("End the run"), [this, id = m_picked] { cancel(id); });
}

void RunsTab::cancel(const std::string& id)
{
    const api::CancelRun request{.id = id, .how = "from the console's monitor"};
    m_cancelling[id].start([engine = m_hub.engine(), request] { return engine.call(request); },
                           [this, id](const Result<RunResult>& ended) {
                               m_cancelling.erase(id);
                               if (!ended)
                                   m_problem->tell(tr("The run could not be cancelled"), ended.error());
                           });
}

const Glance* RunsTab::selected() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &m_model->rows().at(rows.first().row());
}

} // namespace mayfly::monitor
