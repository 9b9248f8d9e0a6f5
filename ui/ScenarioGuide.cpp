#include "ui/ScenarioGuide.h"

#include "selftest/Faults.h"
#include "ui/RunView.h"
#include "ui/Verdict.h"

#include <QGridLayout>

#include <csignal>

namespace mayfly::ui {
namespace {

/// Gives what has to be held for the fault to last.
Result<std::shared_ptr<Fd>> inflict(const EngineClient& engine, const std::string& runId,
                                    Scenario::Fault fault)
{
    const RunResult live = TRY(engine.call(api::ShowRun{runId}));
    if (fault == Scenario::Fault::HoldScratchDrive) {
        const ProcessHandle vm = TRY(faults::processOf(live, "vm"));
        return std::make_shared<Fd>(TRY(faults::holdScratchDrive(vm)));
    }
    TRY(faults::processOf(live, "supervisor")).signal(SIGKILL);
    return std::make_shared<Fd>();
}

} // namespace

ScenarioGuide::ScenarioGuide(Hub& hub, Scenario scenario, RunView& run)
    : m_hub(hub)
    , m_scenario(std::move(scenario))
    , m_run(run)
    , m_control(paragraph("scenarioControl", m_scenario.control))
{
    setObjectName("scenarioGuide");
    setProperty("panel", true);
    auto* verdict = new QHBoxLayout;
    verdict->setSpacing(6);
    verdict->addWidget(m_shape);
    verdict->addWidget(m_verdict, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 8);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(2);
    grid->addWidget(plainLabel("caption", tr("What happens"), Emphasis::Strong), 0, 0);
    grid->addWidget(paragraph("whatHappens", m_scenario.whatHappens), 1, 0);
    grid->addWidget(plainLabel("caption", tr("What to watch"), Emphasis::Strong), 0, 1);
    grid->addWidget(paragraph("whatToWatch", m_scenario.whatToWatch), 1, 1);
    grid->addLayout(verdict, 0, 2);
    grid->addWidget(m_control, 1, 2);
    grid->addWidget(m_letGoButton, 0, 3, 2, 1);
    for (const int column : {0, 1, 2})
        grid->setColumnStretch(column, 1);
    if (m_scenario.isAboutBehaviour)
        m_verdict->setText(tr("What watches it"));
    m_shape->hide();
    addAction(m_letGo);
    offerToLetGo();

    // A crash waits until the class has seen the tool at work.
    m_fuse.setInterval(m_scenario.fault == Scenario::Fault::KillSupervisor ? 4s : 0s);
    m_fuse.setSingleShot(true);
    if (m_scenario.fault != Scenario::Fault::None)
        connect(&run, &RunView::toolStarted, &m_fuse, qOverload<>(&QTimer::start));
    connect(&m_fuse, &QTimer::timeout, this, &ScenarioGuide::causeFault);
    connect(&run, &RunView::ended, this, &ScenarioGuide::judge);
    connect(m_letGo, &QAction::triggered, this, [this] {
        m_heldDrive.close();
        offerToLetGo();
    });
}

void ScenarioGuide::offerToLetGo()
{
    m_letGo->setVisible(static_cast<bool>(m_heldDrive));
    m_letGoButton->setVisible(m_letGo->isVisible());
}

void ScenarioGuide::causeFault()
{
    m_faulting.start([engine = m_hub.engine(), id = m_run.runId(),
                      fault = m_scenario.fault] { return inflict(engine, id, fault); },
                     [this](const Result<std::shared_ptr<Fd>>& held) {
                         if (held)
                             m_heldDrive = std::move(**held);
                         else
                             m_whyNoFault = held.error();
                     });
}

void ScenarioGuide::judge(const std::optional<RunResult>& result)
{
    m_fuse.stop();
    const bool contained = result && m_scenario.wasContained(*result);
    m_shape->setIcon(theme::icon(contained ? Tone::Good : Tone::Caution));
    m_shape->show();
    m_verdict->setText(!contained                                 ? tr("Not as described")
                       : !m_scenario.isAboutBehaviour             ? tr("What stopped it")
                       : worstFindingOf(*result) == Concern::High ? tr("What caught it")
                                                                  : tr("What watched it"));
    if (!contained)
        m_control->setText(m_whyNoFault
                               ? tr("The fault could not be caused: %1").arg(worded(m_whyNoFault->text()))
                               : tr("This run ended in another way. The line below says how."));
    offerToLetGo();
}

} // namespace mayfly::ui
