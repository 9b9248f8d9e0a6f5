#include "ui/RunPage.h"

#include "records/Summary.h"
#include "ui/FactSheet.h"
#include "ui/OutputView.h"
#include "ui/Placard.h"
#include "ui/RunSession.h"
#include "ui/StageStrip.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QStackedWidget>
#include <QTabWidget>

namespace mayfly::ui {
namespace {

/// No heading calls a tool safe: the best that can be said is that it finished, and is gone.
std::pair<Tone, QString> verdictOn(const RunResult& result)
{
    const bool cancelled = result.status == RunState::Cancelled;
    if (!result.cleanup.absent)
        return {Tone::Danger, RunPage::tr("Needs attention")};
    if (!result.reached(RunState::Running))
        return {cancelled ? Tone::Caution : Tone::Danger, RunPage::tr("Not run")};
    if (result.outcome != Outcome::Pass)
        return {Tone::Danger, RunPage::tr("Not verified")};
    if (result.status == RunState::Succeeded)
        return {result.limitsReached.empty() ? Tone::Good : Tone::Caution, RunPage::tr("Finished")};
    return {Tone::Caution,
            result.status == RunState::Failed ? RunPage::tr("Tool failed") : RunPage::tr("Stopped")};
}

} // namespace

RunPage::RunPage(Hub& hub)
    : m_home(hub.home())
    , m_stages(new StageStrip)
    , m_tabs(new QTabWidget)
    , m_outputOrInvitation(new QStackedWidget)
    , m_output(new OutputView)
    , m_details(new FactSheet("details", tr("Details of the run")))
    , m_limits(new FactSheet("policyFacts", tr("Limits of the chosen policy")))
{
    setObjectName("runPage");
    run->setIcon(theme::icon("run", Colour::OnAccent));
    run->setIconVisibleInMenu(false);
    stop->setIcon(theme::icon("stop", Colour::Danger));
    stop->setIconVisibleInMenu(false);
    m_form = new RunForm({primaryButtonFor(run), buttonFor(stop)});
    makeTabs();
    m_closingLine->addButton(showDetails);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(m_form);
    column->addWidget(m_stages);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_closingLine);

    connect(&hub, &Hub::logGrew, this, [this] {
        m_survey.start([home = m_home] { return surveyPolicies(home); },
                       [this](const auto& policies) {
                           if (policies)
                               m_form->setPolicies(*policies);
                       });
    });
    connect(run, &QAction::triggered, this, &RunPage::start);
    connect(stop, &QAction::triggered, this, &RunPage::requestStop);
    connect(copyRunId, &QAction::triggered, this, [this] { QGuiApplication::clipboard()->setText(m_runId); });
    connect(m_form, &RunForm::changed, this, [this] {
        if (const Policy* policy = m_form->policy())
            m_limits->present(*policy);
        updateActions();
    });
    updateActions();
}

RunPage::~RunPage() = default;

QWidget* RunPage::makeInvitation()
{
    auto* invitation = new Placard(theme::icon("drop", Colour::Muted), tr("Drop a tool here"),
                                   tr("Mayfly runs it once, in a virtual machine made for it alone. Then it "
                                      "destroys the machine, and proves that nothing is left."));
    invitation->setObjectName("invitation");
    invitation->addButtons({buttonFor(m_form->chooseFile), buttonFor(m_form->chooseFolder)});
    return invitation;
}

void RunPage::makeTabs()
{
    m_tabs->setObjectName("views");
    m_tabs->setAccessibleName(tr("Views of the run"));
    m_outputOrInvitation->addWidget(makeInvitation());
    m_outputOrInvitation->addWidget(m_output);
    addTab(m_outputOrInvitation, showOutput);
    addTab(m_details, showDetails);
    addTab(m_limits, showLimits);

    QLabel* omitted = plainLabel("omitted", {}, Emphasis::Muted);
    omitted->setContentsMargins(0, 0, 0, 6);
    m_tabs->setCornerWidget(omitted);
    connect(m_output, &OutputView::linesOmitted, omitted, [this, omitted](qint64 count) {
        omitted->setText(count > 0 ? tr("Earlier lines not shown: %1").arg(locale().toString(count))
                                   : QString());
    });
}

void RunPage::addTab(QWidget* content, QAction* action)
{
    const int index = m_tabs->addTab(content, action->iconText());
    connect(action, &QAction::triggered, m_tabs, [this, index] { m_tabs->setCurrentIndex(index); });
    connect(action, &QAction::enabledChanged, m_tabs,
            [this, index](bool on) { m_tabs->setTabEnabled(index, on); });
}

void RunPage::start()
{
    m_session = std::make_unique<RunSession>(m_home, m_form->tool(), m_form->request());
    connect(m_session.get(), &RunSession::stateEntered, m_stages, &StageStrip::enter);
    connect(m_session.get(), &RunSession::finished, this, &RunPage::showResult);
    connect(m_session.get(), &RunSession::withdrawn, this, [this] { endWithoutResult(RunState::Cancelled); });
    connect(m_session.get(), &RunSession::failed, this, [this](const Error& error, bool onRecord) {
        emit failed(onRecord ? tr("The run was lost") : tr("Not run"), error);
        endWithoutResult(onRecord ? RunState::CleanupFailed : RunState::Rejected);
    });

    m_phase = Phase::Live;
    m_runId.clear();
    m_closingLine->hide();
    m_stages->begin();
    m_output->setPlaceholderText(tr("No output yet."));
    m_output->follow(m_session->output());
    m_outputOrInvitation->setCurrentWidget(m_output);
    showOutput->trigger();
    m_output->setFocus();
    updateActions();
    emit started();
}

void RunPage::requestStop()
{
    m_phase = Phase::Stopping;
    updateActions();
    m_session->stop();
}

void RunPage::showResult(const RunResult& result)
{
    m_runId = shown(result.id);
    m_stages->finish(result.states);
    m_details->present(result);
    const auto [tone, heading] = verdictOn(result);
    m_closingLine->tell(tone, heading, shown(summaryOf(result)));
    emit finished(result);
    end(result.reached(RunState::Running));
}

void RunPage::endWithoutResult(RunState ending)
{
    m_stages->finishAs(ending);
    end(ending == RunState::CleanupFailed);
}

void RunPage::end(bool toolMayHaveRun)
{
    m_phase = Phase::Idle;
    m_output->setPlaceholderText(toolMayHaveRun ? tr("No output was received.")
                                                : tr("The tool was not started."));
    m_output->finish();
    updateActions();
    emit becameIdle();
}

void RunPage::updateActions()
{
    m_form->setLocked(isBusy());
    run->setEnabled(!isBusy() && !m_form->tool().empty() && m_form->policy());
    stop->setEnabled(m_phase == Phase::Live);
    copyRunId->setEnabled(!m_runId.isEmpty());
    showDetails->setEnabled(!m_runId.isEmpty());
    showLimits->setEnabled(m_form->policy() != nullptr);
}

} // namespace mayfly::ui
