#pragma once

#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"
#include "ui/RunForm.h"

class QStackedWidget;
class QTabWidget;

namespace mayfly::ui {

class FactSheet;
class OutputView;
class RunSession;
class StageStrip;

/// Runs one tool at a time, and shows its stages, output and result.
class RunPage : public Page {
    Q_OBJECT

public:
    explicit RunPage(Hub& hub);
    [[nodiscard]] Commands commands() const override { return {{run, stop, copyRunId}}; }
    ~RunPage() override;

    [[nodiscard]] RunForm& form() const { return *m_form; }
    [[nodiscard]] bool isBusy() const { return m_phase != Phase::Idle; }

    QAction* const run = makeAction(this, "run", tr("&Run"),
                                    {QKeySequence(tr("Ctrl+Return")), QKeySequence(tr("Ctrl+Enter"))});
    QAction* const stop = makeAction(this, "stop", tr("&Stop"), {QKeySequence(tr("Ctrl+."))});
    QAction* const copyRunId = makeAction(this, "copyRunId", tr("&Copy Run ID"));
    QAction* const showOutput = makeAction(this, "showOutput", tr("&Output"));
    QAction* const showDetails = makeAction(this, "showDetails", tr("&Details"));
    QAction* const showLimits = makeAction(this, "showLimits", tr("&Limits"));

signals:
    void started();
    void finished(const mayfly::RunResult& result);
    /// There is no result to show.
    void failed(const QString& whatFailed, const mayfly::Error& error);
    /// Follows every ending.
    void becameIdle();

private:
    enum class Phase { Idle, Live, Stopping };

    QWidget* makeInvitation();
    void makeTabs();
    void addTab(QWidget* content, QAction* action);
    void start();
    void requestStop();
    void showResult(const RunResult& result);
    void endWithoutResult(RunState ending);
    void end(bool toolMayHaveRun);
    void updateActions();

    Home m_home;
    Job m_survey;
    Phase m_phase = Phase::Idle;
    std::unique_ptr<RunSession> m_session;
    /// Of the result that is shown.
    QString m_runId;
    RunForm* m_form = nullptr;
    StageStrip* m_stages;
    QTabWidget* m_tabs;
    QStackedWidget* m_outputOrInvitation;
    OutputView* m_output;
    FactSheet* m_details;
    FactSheet* m_limits;
    Banner* m_closingLine = new Banner("closingLine");
};

} // namespace mayfly::ui
