#pragma once

#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Replay.h"
#include "ui/RunTab.h"

#include <QTimer>

class QSlider;
class QSplitter;

namespace mayfly::ui {

class ReplayScreen;
class StateDiagram;
class UsageCharts;

/// A finished run, step by step, from evidence that has just been verified.
class ReplayView : public RunTab {
    Q_OBJECT

public:
    ReplayView(Hub& hub, const std::string& runId);

    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] bool isForAudience() const override { return true; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Material;

    QLayout* makeTransport();
    void present(Material material);
    void step(size_t frame);
    void showFrame();
    void narrate(const Replay::Frame& frame, bool isLast);
    void setPlaying(bool playing);

    QAction* const m_play = makeAction(this, "playReplay", tr("P&lay"));
    QAction* const m_back = makeAction(this, "stepBack", tr("Step Bac&k"), {Qt::Key_Left, Qt::Key_PageUp});
    QAction* const m_forward =
        makeAction(this, "stepForward", tr("Step &Forward"), {Qt::Key_Right, Qt::Key_PageDown});
    QAction* const m_largeType = makeAction(this, "largeTypeForReplay", tr("Larger Type"));

    RunResult m_result;
    std::optional<Replay> m_replay;
    Banner* m_problem = new Banner("replayProblem");
    QWidget* m_stage = new QWidget;
    QLabel* m_heading = plainLabel("replayHeading", tr("Verifying the evidence…"), Emphasis::Title);
    QLabel* m_narration = plainLabel("narration");
    QLabel* m_clock = plainLabel("replayClock", {}, Emphasis::Muted);
    QSlider* m_position;
    StateDiagram* m_diagram;
    QSplitter* m_halves;
    ReplayScreen* m_screen = nullptr;
    UsageCharts* m_charts;
    QTimer m_dwelling;
    Job m_reading;
};

} // namespace mayfly::ui
