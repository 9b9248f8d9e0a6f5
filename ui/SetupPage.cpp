#include "ui/SetupPage.h"

#include "setup/Setup.h"
#include "ui/Theme.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace mayfly::ui {
namespace {

Status setUpUntilStopped(const Home& home, std::stop_token stop, const Progress& progress)
{
    const Event stopped;
    const std::stop_callback cancel(std::move(stop), [&] { stopped.raise(); });
    TRY(setUp(home, {.cancelFd = stopped.fd()}, progress));
    return {};
}

} // namespace

SetupPage::SetupPage(Home home)
    : m_home(std::move(home))
    , m_activity(new QProgressBar)
    , m_steps(new QPlainTextEdit)
{
    setObjectName("setupPage");
    m_activity->setAccessibleName(tr("Set-up is at work"));
    m_activity->setRange(0, 0);
    m_activity->setFixedHeight(6);
    m_steps->setObjectName("setupSteps");
    m_steps->setAccessibleName(tr("Steps of the set-up"));
    m_steps->setReadOnly(true);
    auto* column = new QVBoxLayout(this);
    for (QWidget* each : std::initializer_list<QWidget*>{m_startButton, m_cancelButton, m_activity, m_steps})
        column->addWidget(each);
    m_steps->hide();

    connect(start, &QAction::triggered, this, &SetupPage::begin);
    connect(cancel, &QAction::triggered, this, &SetupPage::requestCancel);
    updateControls();
}

void SetupPage::begin()
{
    m_cancelled = false;
    m_steps->setPlainText(tr("Checking this computer"));
    m_steps->show();
    m_task.emplace([this, home = m_home](const Task::Link& link) {
        const Status outcome = setUpUntilStopped(home, link.stopToken(), [&](std::string_view step) {
            link.post([this, line = shown(step)] { m_steps->appendPlainText(line); });
        });
        link.post([this, outcome] { end(outcome); });
    });
    updateControls();
    emit started();
}

void SetupPage::requestCancel()
{
    m_cancelled = true;
    m_task->requestStop();
    m_steps->appendPlainText(tr("Cancelling…"));
    updateControls();
}

void SetupPage::end(const Status& outcome)
{
    m_task.reset();
    updateControls();
    if (m_cancelled) {
        m_steps->appendPlainText(tr("Cancelled. Setting up again keeps the steps that were finished."));
    } else if (outcome) {
        emit succeeded();
    } else {
        emit failed(tr("Set-up failed"), outcome.error());
    }
    emit becameIdle();
}

void SetupPage::updateControls()
{
    start->setEnabled(!isBusy());
    cancel->setEnabled(isBusy() && !m_cancelled);
    m_startButton->setVisible(!isBusy());
    m_cancelButton->setVisible(isBusy());
    m_activity->setVisible(isBusy());
}

} // namespace mayfly::ui
