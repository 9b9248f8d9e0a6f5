#include "ui/RunPage.h"

#include "ui/ComparisonTab.h"
#include "ui/ReplayView.h"
#include "ui/RunComposer.h"
#include "ui/RunView.h"
#include "ui/ScenarioGuide.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace mayfly::ui {

RunPage::RunPage(Hub& hub)
    : m_hub(hub)
    , m_tabs(make<QTabWidget>("runs", tr("Runs")))
{
    setObjectName("runPage");
    m_run->setIcon(theme::icon("run", Colour::OnAccent));
    m_run->setIconVisibleInMenu(false);
    m_stop->setIcon(theme::icon("stop", Colour::Danger));
    m_stop->setIconVisibleInMenu(false);
    m_composer = new RunComposer(hub, {primaryButtonFor(m_run), buttonFor(m_stop)});
    m_tabs->addTab(m_composer, theme::icon("compose", Colour::Muted), tr("New run"));
    m_news->makeDismissible();
    setFocusProxy(m_composer->form());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_composer->form());
    column->addWidget(m_news);
    column->addWidget(m_tabs, 1);

    const auto turnBy = [this](int step) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + step) % m_tabs->count());
    };
    connect(m_run, &QAction::triggered, this, &RunPage::runNew);
    connect(m_stop, &QAction::triggered, this, [this] { static_cast<RunView*>(currentTab())->stop(); });
    connect(m_compare, &QAction::triggered, this, [this] {
        addTab(new ComparisonTab(m_hub.home(), *runToCompareWith()->result(),
                                 *static_cast<RunView*>(currentTab())->result()));
    });
    connect(m_nextTab, &QAction::triggered, this, [turnBy] { turnBy(1); });
    connect(m_previousTab, &QAction::triggered, this, [turnBy] { turnBy(-1); });
    connect(m_closeTab, &QAction::triggered, this, [this] { close(currentTab()); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &RunPage::showCurrent);
    connect(m_composer, &RunComposer::changed, this, &RunPage::updateCommands);
    connect(m_composer, &RunComposer::wanted, this, [this] { m_tabs->setCurrentWidget(m_composer); });
    connect(m_composer, &RunComposer::failed, m_news, qOverload<const QString&, const Error&>(&Banner::tell));
    connect(&hub, &Hub::replayWanted, this,
            [this](const std::string& runId) { addTab(new ReplayView(m_hub, runId)); });
    connect(&hub, &Hub::trialWanted, this, [this](const Policy& draft, const std::string& token) {
        m_composer->form()->policies().offerTrial(draft, token);
        m_tabs->setCurrentWidget(m_composer);
    });
    updateCommands();
}

Page::Commands RunPage::commands() const
{
    return Commands{{m_run, m_stop, m_compare}} + (currentTab() ? currentTab()->commands() : Commands()) +
           m_composer->commands() + Commands{{m_nextTab, m_previousTab, m_closeTab}};
}

QString RunPage::workInProgress() const
{
    const auto live = std::ranges::count_if(findChildren<RunTab*>(), &RunTab::isLive);
    if (live == 0)
        return {};
    return tr("%n run(s) are still live, and will be stopped.", nullptr, asCount(live));
}

RunTab* RunPage::currentTab() const
{
    return qobject_cast<RunTab*>(m_tabs->currentWidget());
}

const RunView* RunPage::runToCompareWith() const
{
    const auto finishedAt = [this](int index) {
        const auto* run = qobject_cast<RunView*>(m_tabs->widget(index));
        return run && run->result() ? run : nullptr;
    };
    int index = m_tabs->currentIndex();
    if (!finishedAt(index))
        return nullptr;
    while (--index > 0 && !finishedAt(index)) {
    }
    return finishedAt(index);
}

void RunPage::runNew()
{
    if (auto order = m_composer->takeOrder())
        start(std::move(*order));
    else
        m_news->tell(tr("Not run"), order.error());
}

void RunPage::runAgain(RunOrder order)
{
    const Policy* current = m_composer->form()->policies().installed(order.request.policy);
    if (current && !order.request.trial)
        order.limits = current->limits;
    start(std::move(order));
}

void RunPage::start(RunOrder order)
{
    m_news->hide();
    auto* run = new RunView(m_hub, std::move(order));
    connect(run, &RunView::againWanted, this, [this, run] { runAgain(run->order()); });
    addTab(run);
}

void RunPage::demonstrate(const Scenario& scenario)
{
    auto* run = new RunView(m_hub, scenario.order());
    run->setWindowTitle(scenario.title);
    run->addAbove(new ScenarioGuide(m_hub, scenario, *run));
    connect(run, &RunView::againWanted, this, [this, scenario] { demonstrate(scenario); });
    addTab(run);
    if (scenario.isAboutBehaviour)
        run->showBehaviour();
}

void RunPage::addTab(RunTab* tab)
{
    const int index = m_tabs->addTab(tab, QString());
    const auto label = [this, tab] {
        const QString title = fontMetrics().elidedText(tab->windowTitle(), Qt::ElideMiddle,
                                                       24 * fontMetrics().averageCharWidth());
        m_tabs->setTabText(m_tabs->indexOf(tab), withoutMnemonic(title));
        m_tabs->setTabToolTip(m_tabs->indexOf(tab), plainToolTip(tab->windowTitle()));
        m_tabs->setTabIcon(m_tabs->indexOf(tab), tab->windowIcon());
    };
    connect(tab, &RunTab::phaseChanged, this, &RunPage::updateCommands);
    connect(tab, &Page::commandsChanged, this, [this, tab] {
        if (tab == currentTab())
            emit commandsChanged();
    });
    connect(tab, &QWidget::windowTitleChanged, this, label);
    connect(tab, &QWidget::windowIconChanged, this, label);
    label();

    auto* cross = make<QToolButton>("closeThisTab", tr("Close the tab"));
    cross->setIcon(theme::icon("close", Colour::Muted));
    cross->setAutoRaise(true);
    cross->setFocusPolicy(Qt::NoFocus);
    connect(cross, &QToolButton::clicked, this, [this, tab] { close(tab); });
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, cross);
    m_tabs->setCurrentIndex(index);
    tab->setFocus();
}

void RunPage::close(RunTab* tab)
{
    if (!tab->isLive())
        return tab->deleteLater();
    confirm(tab, tr("Stop the run?"),
            tr("Closing its tab stops the tool and destroys its sandbox. The evidence is kept."),
            tr("Stop and Close"), [tab] { tab->deleteLater(); });
}

void RunPage::showCurrent()
{
    m_composer->form()->setVisible(!currentTab() || !currentTab()->isForAudience());
    updateCommands();
    emit commandsChanged();
}

void RunPage::updateCommands()
{
    const auto* run = qobject_cast<RunView*>(currentTab());
    m_run->setEnabled(m_composer->isComplete() && !m_composer->form()->isHidden());
    m_stop->setEnabled(run && run->canStop());
    m_compare->setEnabled(runToCompareWith() != nullptr);
    m_closeTab->setEnabled(currentTab() != nullptr);
    m_nextTab->setEnabled(m_tabs->count() > 1);
    m_previousTab->setEnabled(m_tabs->count() > 1);
}

} // namespace mayfly::ui
