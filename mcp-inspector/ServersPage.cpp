#include "mcp-inspector/ServersPage.h"

#include "mcp-inspector/AgentsTab.h"
#include "mcp-inspector/ToolPane.h"
#include "ui/FileChoice.h"
#include "ui/LayerMenu.h"
#include "ui/Placard.h"
#include "ui/RunForm.h"
#include "ui/RunOptions.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace mayfly {
std::map<std::string_view, std::string_view> sampleFiles();
}

namespace mayfly::inspector {

ServersPage::ServersPage(ui::Hub& hub)
    : m_hub(hub)
    , m_layers(new ui::LayerMenu(hub, this))
    , m_form(new ui::RunForm(hub, makeWaysToChoose(), {ui::primaryButtonFor(m_open), ui::buttonFor(m_stop)}))
    , m_tabs(ui::make<QTabWidget>("serverTabs", tr("Sides of the server")))
    , m_workOrPlacard(new QStackedWidget)
    , m_tools(new ToolPane(m_callTool))
    , m_call(new CallView(hub))
    , m_options(new ui::RunOptions)
    , m_agents(new ui::Lazy<AgentsTab>([this] {
        auto* agents = new AgentsTab(m_hub);
        agents->offer(m_tools->hasChoice() ? m_server : std::nullopt);
        return agents;
    }))
{
    setObjectName("serversPage");
    setFocusProxy(m_form);
    m_form->setToolHint(tr("An MCP server: a script, folder, archive or prepared package"));
    m_form->offerNoTerminal();
    m_stop->setIcon(ui::theme::icon("stop", ui::Colour::Danger));
    m_stop->setIconVisibleInMenu(false);
    m_news->makeDismissible();
    m_pinNews->addButton(m_review);
    makeTabs();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_news, m_pinNews})
        column->addWidget(part);
    column->addWidget(m_tabs, 1);
    connectCommands();
    forgetServer();
}

QMenu* ServersPage::makeWaysToChoose()
{
    auto* menu = new QMenu(this);
    menu->addActions({m_chooseFile, m_chooseFolder, m_layers->menuAction(), m_trySample});
    return menu;
}

void ServersPage::makeTabs()
{
    auto* invitation =
        new ui::Placard(ui::theme::icon("plug", ui::Colour::Muted), tr("Open an MCP server"),
                        tr("Mayfly starts it in a virtual machine, asks for its tools, and destroys the "
                           "machine. Each call then "
                           "gets a new one, and shows what the server did beside what it said."));
    invitation->addButtons(
        {ui::buttonFor(m_chooseFile), ui::buttonFor(m_chooseFolder), ui::buttonFor(m_trySample)});
    auto* work = ui::make<QSplitter>("serverHalves", QString());
    work->setChildrenCollapsible(false);
    work->addWidget(m_tools);
    work->addWidget(m_call);
    work->setSizes({1000, 1900});
    m_hub.remember(work);
    m_workOrPlacard->addWidget(invitation);
    m_workOrPlacard->addWidget(work);

    auto* changes = new QWidget;
    auto* column = new QVBoxLayout(changes);
    column->addWidget(m_difference, 1);
    column->addWidget(ui::buttonFor(m_accept), 0, Qt::AlignRight);
    auto* options = new QWidget;
    (new QVBoxLayout(options))->addWidget(m_options, 0, Qt::AlignTop);
    for (QWidget* tab : std::initializer_list<QWidget*>{m_workOrPlacard, m_agents})
        tab->setContentsMargins(8, 8, 8, 8);
    m_tabs->addTab(m_workOrPlacard, tr("Tools"));
    m_tabs->addTab(changes, ui::theme::icon(ui::Tone::Caution), tr("Changes"));
    m_tabs->addTab(options, tr("Inputs and Environment"));
    m_tabs->addTab(m_agents, tr("Agents"));
}

void ServersPage::connectCommands()
{
    const auto chooseOne = [this](const Path& server) { choose({server}); };
    connect(m_chooseFile, &QAction::triggered, this,
            [this, chooseOne] { ui::chooseFile(this, tr("Choose an MCP Server"), chooseOne); });
    connect(m_chooseFolder, &QAction::triggered, this,
            [this, chooseOne] { ui::chooseFolder(this, tr("Choose an MCP Server's Folder"), chooseOne); });
    connect(m_layers, &ui::LayerMenu::chosen, this, chooseOne);
    connect(m_trySample, &QAction::triggered, this, &ServersPage::trySample);
    connect(m_open, &QAction::triggered, this, [this] { run(std::nullopt); });
    connect(m_callTool, &QAction::triggered, this, [this] {
        if (const Result<McpCall> call = m_tools->call())
            run(*call);
        else
            m_news->tell(tr("Not called"), call.error());
    });
    connect(m_stop, &QAction::triggered, m_call, &CallView::stop);
    connect(m_review, &QAction::triggered, this,
            [this] { m_tabs->setCurrentWidget(m_difference->parentWidget()); });
    connect(m_accept, &QAction::triggered, this, &ServersPage::acceptChanges);
    connect(m_showAgents, &QAction::triggered, this, [this] { m_tabs->setCurrentWidget(m_agents); });

    connect(m_form, &ui::RunForm::toolChanged, this, &ServersPage::forgetServer);
    connect(m_options, &ui::RunOptions::changed, this, [this] { m_form->setExtras(m_options->summary()); });
    connect(&m_form->policies(), &ui::PolicyPicker::changed, this, &ServersPage::updateCommands);
    connect(m_tools, &ToolPane::choiceChanged, this, &ServersPage::updateCommands);
    connect(m_call, &CallView::liveChanged, this, &ServersPage::updateCommands);
    connect(m_call, &CallView::reported, this, &ServersPage::take);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Page::commandsChanged);
}

ui::Page::Commands ServersPage::commands() const
{
    const AgentsTab* agents = m_tabs->currentWidget() == m_agents ? m_agents->ifMade() : nullptr;
    return Commands{{m_open, m_callTool, m_stop},
                    {m_chooseFile, m_chooseFolder, m_layers->menuAction(), m_trySample},
                    {m_options->addInputFiles, m_options->addInputFolder, m_options->removeInput},
                    {m_review, m_accept, m_showAgents}} +
           (agents ? agents->commands() : m_call->commands());
}

QString ServersPage::workInProgress() const
{
    return m_call->isLive() ? tr("An MCP server is still running, and will be stopped.") : QString();
}

void ServersPage::choose(const std::vector<Path>& paths)
{
    // What one server was given must not reach the next by oversight.
    if (m_server && paths.front() != m_form->tool())
        m_options->clear();
    m_form->setTool(paths.front());
    for (const Path& input : std::span(paths).subspan(1))
        m_options->addInput(input);
}

void ServersPage::trySample()
{
    // As a file, so that an agent can be given it too.
    const Path sample = m_hub.home().cache() / "notes-server.py";
    m_savingSample.start([sample] { return writeFile(sample, sampleFiles().at(sample.filename().native())); },
                         [this, sample](const Status& saved) {
                             if (!saved)
                                 return m_news->tell(tr("No sample"), saved.error());
                             choose({sample});
                             m_open->trigger();
                         });
}

Result<ui::RunOrder> ServersPage::order() const
{
    ui::RunOrder order = m_form->order();
    TRY(m_options->applyTo(order));
    order.request.mcp.emplace().skipDiscovery = m_server && m_call->skippedDiscovery();
    return order;
}

void ServersPage::run(std::optional<McpCall> call)
{
    Result<ui::RunOrder> wanted = order();
    if (!wanted)
        return m_news->tell(tr("Not run"), wanted.error());
    m_server = *wanted;
    if (call)
        wanted->request.mcp->calls = {std::move(*call)};
    m_news->hide();
    m_tabs->setCurrentWidget(m_workOrPlacard);
    m_workOrPlacard->setCurrentIndex(1);
    m_call->start(std::move(*wanted));
}

void ServersPage::take(const CallView::Report& report)
{
    if (!m_server || !report.exchange || !report.exchange->tools)
        return;
    m_tools->present(report.catalogue.entries);
    if (report.catalogue.entries.empty())
        m_news->tell(ui::Tone::Caution, tr("No tools"), tr("The server answered, and lists none."));
    if (AgentsTab* agents = m_agents->ifMade())
        agents->offer(m_server);
    showPin(report);
}

void ServersPage::showPin(const CallView::Report& report)
{
    const std::vector<mcp::ToolChange>& changes = report.exchange->changes;
    m_changedIn = changes.empty() ? "" : report.result.id;
    m_difference->present(report.catalogue.difference);
    if (report.exchange->pin == mcp::PinState::First)
        m_news->tell(ui::Tone::Good, tr("Pinned"),
                     tr("These definitions are on record. Any change will be shown."));
    if (!changes.empty())
        m_pinNews->tell(
            ui::Tone::Caution, tr("The tools have changed"),
            tr("Tools that differ from the pinned ones: %1. Agents cannot call those until you accept.")
                .arg(changes.size()));
    updateCommands();
}

void ServersPage::acceptChanges()
{
    m_pinning.start([engine = m_hub.engine(), run = m_changedIn] { return engine.call(api::PinTools{run}); },
                    [this](const Status& pinned) {
                        if (pinned) {
                            m_changedIn.clear();
                            m_tools->markAsPinned();
                            m_tabs->setCurrentWidget(m_workOrPlacard);
                            m_news->tell(ui::Tone::Good, tr("Pinned"),
                                         tr("The new definitions are on record."));
                        } else {
                            m_news->tell(tr("Not pinned"), pinned.error());
                        }
                        updateCommands();
                    });
    updateCommands();
}

void ServersPage::forgetServer()
{
    m_server.reset();
    m_changedIn.clear();
    m_options->forgetTool();
    m_tools->present({});
    m_news->hide();
    m_workOrPlacard->setCurrentIndex(m_call->isLive() ? 1 : 0);
    if (AgentsTab* agents = m_agents->ifMade())
        agents->offer(std::nullopt);
    updateCommands();
}

void ServersPage::updateCommands()
{
    const bool canRun = !m_call->isLive() && !m_form->tool().empty() && m_form->policies().choice();
    const bool hasChanged = !m_changedIn.empty();
    m_open->setEnabled(canRun);
    m_callTool->setEnabled(canRun && m_tools->hasChoice());
    m_stop->setEnabled(m_call->isLive());
    m_trySample->setEnabled(!m_call->isLive());
    m_tools->setVisible(m_tools->hasChoice());
    m_review->setEnabled(hasChanged);
    m_accept->setEnabled(hasChanged && !m_pinning.isBusy() && !m_call->isLive());
    m_pinNews->setVisible(hasChanged);
    m_tabs->setTabVisible(m_tabs->indexOf(m_difference->parentWidget()), hasChanged);
}

} // namespace mayfly::inspector
