#pragma once

#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Lazy.h"
#include "ui/RunOrder.h"
#include "ui/RunTab.h"

#include <QDeadlineTimer>
#include <QTimer>

class QTabWidget;

namespace mayfly::ui {

class ArtifactBrowser;
class BehaviourTabs;
struct BrokenOff;
class FactSheet;
class OutputPane;
class RunSession;
class StageStrip;
class TerminalView;
class UsageCharts;

/// One run, from its start: stages, output or terminal, behaviour, charts, artifacts, and the line that
/// closes it.
class RunView : public RunTab {
    Q_OBJECT

public:
    RunView(Hub& hub, RunOrder order);
    ~RunView() override;

    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] bool isLive() const override { return m_phase != Phase::Ended; }
    [[nodiscard]] bool isForAudience() const override { return m_guide != nullptr; }
    [[nodiscard]] bool canStop() const { return m_phase == Phase::Live; }
    [[nodiscard]] const RunOrder& order() const { return m_order; }
    /// Empty until the run is on record.
    [[nodiscard]] const std::string& runId() const { return m_runId; }
    /// Empty until it has ended.
    [[nodiscard]] const std::optional<RunResult>& result() const { return m_result; }

    void stop();
    void showBehaviour();
    /// The guide's actions join the menu.
    void addAbove(QWidget* guide);

signals:

    void toolStarted();
    void ended(const std::optional<mayfly::RunResult>& result);
    void againWanted();

private:
    enum class Phase { Live, Stopping, Ended };

    void makeViews();
    ArtifactBrowser* makeArtifacts();
    [[nodiscard]] FactSheet* makeDetails() const;
    void makeRoom();
    void connectCommands();
    void follow();
    void enter(const StateChange& change);
    void showCountdown();
    void showResult(const RunResult& result);
    void endWithoutResult(const BrokenOff& run);
    void end(Tone tone, bool toolMayHaveRun);
    void saveOutput(Stream stream);
    void updateCommands();

    Hub& m_hub;
    RunOrder m_order;
    Phase m_phase = Phase::Live;
    QWidget* m_guide = nullptr;
    std::string m_runId;
    std::vector<StateChange> m_states;
    std::optional<RunResult> m_result;
    std::unique_ptr<RunSession> m_session;

    QAction* const m_again = makeAction(this, "runAgain", tr("Run A&gain"), QKeySequence::Refresh);
    QAction* const m_openEvidence =
        makeAction(this, "openEvidence", tr("Open &Evidence"), {QKeySequence(tr("Ctrl+E"))});
    QAction* const m_replay = makeAction(this, "replay", tr("Repla&y"));
    QAction* const m_watch = makeAction(this, "watchRun", tr("Show in &Monitor"));
    QAction* const m_copyId = makeAction(this, "copyRunId", tr("Copy Run &ID"));
    QAction* const m_saveStdout = makeAction(this, "saveOutput", tr("Save O&utput…"), QKeySequence::Save);
    QAction* const m_saveStderr = makeAction(this, "saveStderr", tr("Save std&err…"));

    StageStrip* m_stages;
    QTabWidget* m_views;
    /// One of these two is null.
    OutputPane* m_output = nullptr;
    TerminalView* m_terminal = nullptr;
    BehaviourTabs* m_behaviour = nullptr;
    Lazy<ArtifactBrowser>* m_artifacts;
    Lazy<FactSheet>* m_details;
    UsageCharts* m_charts;
    QLabel* m_countdown = plainLabel("countdown");
    QDeadlineTimer m_deadline;
    QTimer m_tick;
    Banner* m_saved = new Banner("outputNews");
    Banner* m_closingLine = new Banner("closingLine");
};

} // namespace mayfly::ui
