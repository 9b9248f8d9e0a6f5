#include "ui/RunView.h"

#include "records/Summary.h"
#include "ui/ArtifactBrowser.h"
#include "ui/BehaviourTabs.h"
#include "ui/FactSheet.h"
#include "ui/OutputPane.h"
#include "ui/RunSession.h"
#include "ui/StageStrip.h"
#include "ui/TerminalView.h"
#include "ui/UsageCharts.h"
#include "ui/Verdict.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QSplitter>
#include <QTabWidget>

namespace mayfly::ui {

RunView::RunView(Hub& hub, RunOrder order)
    : m_hub(hub)
    , m_order(std::move(order))
    , m_stages(new StageStrip)
    , m_views(make<QTabWidget>("views", tr("Views of the run")))
    , m_artifacts(new Lazy<ArtifactBrowser>([this] { return makeArtifacts(); }))
    , m_details(new Lazy<FactSheet>([this] { return makeDetails(); }))
    , m_charts(new UsageCharts)
{
    setWindowTitle(shown(m_order.toolName()));
    setWindowIcon(theme::icon("current", Colour::Accent));
    makeViews();
    m_charts->setLimits(m_order.limits);
    m_saved->makeDismissible();
    m_closingLine->addButton(m_again);
    m_closingLine->addButton(m_openEvidence);

    auto* halves = make<QSplitter>("runHalves", QString());
    halves->addWidget(m_views);
    halves->addWidget(m_charts);
    halves->setCollapsible(0, false);
    halves->setSizes({2500, 1000});
    hub.remember(halves);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(6);
    column->addWidget(m_stages);
    column->addWidget(halves, 1);
    column->addWidget(m_saved);
    column->addWidget(m_closingLine);

    connectCommands();
    connect(&m_tick, &QTimer::timeout, this, &RunView::showCountdown);
    follow();
    updateCommands();
}

RunView::~RunView() = default;

void RunView::makeViews()
{
    if (m_order.request.terminal)
        m_views->addTab(m_terminal = new TerminalView, tr("Terminal"));
    else
        m_views->addTab(m_output = new OutputPane, tr("Output"));
    setFocusProxy(m_views->widget(0));
    m_behaviour = new BehaviourTabs(m_hub, m_views);
    m_behaviour->filter->setShortcuts(QKeySequence::Find);
    m_views->addTab(m_artifacts, tr("Artifacts"));
    m_views->setTabEnabled(m_views->addTab(m_details, tr("Details")), false);

    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 0, 3);
    row->setSpacing(10);

    row->addWidget(m_countdown);
    m_saveStdout->setIconText(tr("Save…"));
    if (m_output) {
        m_output->find->setIconText(tr("Find"));
        row->addWidget(flatButtonFor(m_output->find));
        connect(m_output->find, &QAction::triggered, m_views, [this] { m_views->setCurrentIndex(0); });
    }
    row->addWidget(flatButtonFor(m_saveStdout));
    m_views->setCornerWidget(corner);
    connect(m_views, &QTabWidget::currentChanged, this, &RunView::makeRoom);
}

/// Paths and command lines need the width of the charts, and their filter needs the key of Find.
void RunView::makeRoom()
{
    m_charts->setHidden(m_behaviour->isCurrent());
    for (QToolButton* ofOutput : m_views->cornerWidget()->findChildren<QToolButton*>())
        ofOutput->setHidden(m_views->currentIndex() != 0);
    if (m_output)
        m_output->find->setEnabled(!m_behaviour->isCurrent());
}

void RunView::showBehaviour()
{
    m_behaviour->showBehaviour();
}

ArtifactBrowser* RunView::makeArtifacts()
{
    auto* browser = new ArtifactBrowser("artifacts", tr("Artifacts"));
    browser->clear(tr("Artifacts are collected once the tool has ended."));
    return browser;
}

FactSheet* RunView::makeDetails() const
{
    auto* sheet = new FactSheet("details", tr("Details of the run"));
    sheet->present(*m_result);
    return sheet;
}

void RunView::connectCommands()
{
    connect(m_again, &QAction::triggered, this, &RunView::againWanted);
    connect(m_openEvidence, &QAction::triggered, this, [this] { emit m_hub.evidenceWanted(m_runId); });
    connect(m_replay, &QAction::triggered, this, [this] { emit m_hub.replayWanted(m_runId); });
    connect(m_watch, &QAction::triggered, this, [this] { emit m_hub.monitorWanted(m_runId); });
    connect(m_copyId, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(shown(m_runId)); });
    connect(m_saveStdout, &QAction::triggered, this, [this] { saveOutput(Stream::Stdout); });
    connect(m_saveStderr, &QAction::triggered, this, [this] { saveOutput(Stream::Stderr); });
}

Page::Commands RunView::commands() const
{
    QList<QAction*> saving{m_saveStdout, m_saveStderr};
    if (const ArtifactBrowser* artifacts = m_artifacts->ifMade())
        saving << artifacts->save << artifacts->saveAll;
    return {QList<QAction*>{m_again, m_watch, m_openEvidence, m_replay, m_copyId} +
                (m_guide ? m_guide->actions() : QList<QAction*>()),
            m_output ? QList<QAction*>{m_output->find, m_output->findNext, m_output->findPrevious}
                     : m_terminal->commands(),
            m_behaviour->commands(), saving};
}

void RunView::addAbove(QWidget* guide)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, guide);
    m_guide = guide;
    emit commandsChanged();
}

void RunView::follow()
{
    m_session = std::make_unique<RunSession>(m_hub.engine(), m_order);
    RunSession* session = m_session.get();
    connect(session, &RunSession::accepted, this, [this](const std::string& id) {
        m_runId = id;
        updateCommands();
    });
    connect(session, &RunSession::stateEntered, this, &RunView::enter);
    connect(session, &RunSession::sampled, m_charts, &UsageCharts::add);
    connect(session, &RunSession::behaved, &m_behaviour->feed(), &BehaviourFeed::add);
    connect(session, &RunSession::finished, this, &RunView::showResult);
    connect(session, &RunSession::brokeOff, this, &RunView::endWithoutResult);
    if (m_terminal) {
        connect(session, &RunSession::printed, m_terminal, &TerminalView::feed);
        connect(m_terminal, &TerminalView::typed, session, &RunSession::type);
        connect(m_terminal, &TerminalView::resized, session, &RunSession::resize);
    } else {
        m_output->view().setPlaceholderText(tr("No output yet."));
        m_output->view().follow(session->output());
    }
    m_behaviour->feed().begin(m_order.request.policy);
    m_stages->begin();
}

void RunView::enter(const StateChange& change)
{
    m_states.push_back(change);
    m_stages->enter(change);
    m_charts->setStates(m_states);
    m_tick.stop();
    m_countdown->clear();
    if (change.state != RunState::Running)
        return;
    const WallTime now = std::chrono::system_clock::now();
    m_deadline.setRemainingTime(parseTimestamp(change.at).value_or(now) +
                                Seconds(m_order.limits.wallSeconds) - now);
    m_tick.start(200ms);
    showCountdown();
    emit toolStarted();
}

void RunView::showCountdown()
{
    const qint64 seconds = (m_deadline.remainingTime() + 999) / 1000;
    const QString left = tr("%1:%2 left").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
    m_countdown->setText(m_terminal ? tr("Shift+Esc leaves the terminal  ·  %1").arg(left) : left);
}

void RunView::stop()
{
    m_phase = Phase::Stopping;
    emit phaseChanged();
    m_session->stop();
}

void RunView::showResult(const RunResult& result)
{
    m_result = result;
    m_runId = result.id;
    m_stages->finish(result.states);
    m_charts->finish(result);
    m_behaviour->feed().finish(m_hub.home(), result);
    m_views->setTabEnabled(m_views->indexOf(m_details), true);
    m_artifacts->content().present(result.artifacts, result.rejectedArtifacts,
                                   blobs::readerOf(m_hub.home().evidence()));
    if (const size_t count = result.artifacts.size() + result.rejectedArtifacts.size(); count > 0)
        m_views->setTabText(m_views->indexOf(m_artifacts), tr("Artifacts (%1)").arg(count));
    const Verdict verdict = verdictOn(result);
    m_closingLine->tell(verdict.tone, verdict.heading, worded(summaryOf(result)));
    end(verdict.tone, result.reached(RunState::Running));
}

void RunView::endWithoutResult(const BrokenOff& run)
{
    m_stages->finishAs(run.ending);
    m_behaviour->feed().breakOff(run.toolMayHaveRun());
    m_artifacts->content().clear(tr("Nothing was collected."));
    m_closingLine->tell(run.tone, run.heading, shownAsSentence(run.cause.text()));
    end(run.tone, run.toolMayHaveRun());
}

void RunView::end(Tone tone, bool toolMayHaveRun)
{
    m_phase = Phase::Ended;
    m_tick.stop();
    m_countdown->clear();
    setWindowIcon(theme::icon(tone));
    if (m_output) {
        m_output->view().setPlaceholderText(toolMayHaveRun ? tr("No output was received.")
                                                           : tr("The tool was not started."));
        m_output->view().finish();
    } else {
        m_terminal->setReadOnly(true);
    }
    updateCommands();
    emit commandsChanged();
    emit phaseChanged();
    emit ended(m_result);
}

void RunView::saveOutput(Stream stream)
{
    const auto kept = std::ranges::find(m_result->output, stream, &OutputDigest::stream);
    saveBlob(m_saved, blobs::readerOf(m_hub.home().evidence()),
             {fmt::format("{}-{}.txt", m_runId, nameOf(stream)), kept->size, kept->sha256});
}

void RunView::updateCommands()
{
    const bool hasOutput = m_result && m_result->output.size() == namesOf(Stream()).size();
    m_again->setEnabled(!isLive());
    m_openEvidence->setEnabled(!isLive() && !m_runId.empty());
    m_replay->setEnabled(m_result.has_value());
    m_watch->setEnabled(!m_runId.empty());
    m_copyId->setEnabled(!m_runId.empty());
    m_saveStdout->setEnabled(hasOutput);
    m_saveStderr->setEnabled(hasOutput && m_output);
}

} // namespace mayfly::ui
