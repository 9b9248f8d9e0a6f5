#pragma once

#include "ui/Controls.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Scenario.h"

#include <QFrame>
#include <QTimer>

namespace mayfly::ui {

class RunView;

/// Stands above a demonstration's run. It tells the class what to expect, causes the scenario's fault, and
/// says from the record whether the control held.
class ScenarioGuide : public QFrame {
    Q_OBJECT

public:
    ScenarioGuide(Hub& hub, Scenario scenario, RunView& run);

private:
    void causeFault();
    void offerToLetGo();
    void judge(const std::optional<RunResult>& result);

    Hub& m_hub;
    Scenario m_scenario;
    RunView& m_run;
    Glyph* m_shape = new Glyph(18);
    QLabel* m_verdict = plainLabel("scenarioVerdict", tr("What should stop it"), Emphasis::Strong);
    QLabel* m_control;
    QAction* m_letGo = makeAction(this, "letGo", tr("Let Go of the Drive"), {Qt::CTRL | Qt::Key_L});
    QToolButton* m_letGoButton = buttonFor(m_letGo);
    QTimer m_fuse;
    Job m_faulting;
    Fd m_heldDrive;
    std::optional<Error> m_whyNoFault;
};

} // namespace mayfly::ui
