#include "mcp-inspector/AgentsTab.h"

#include "mcp/Snippet.h"
#include "ui/Placard.h"
#include "ui/Tables.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStackedWidget>

namespace mayfly::inspector {

AgentsTab::AgentsTab(ui::Hub& hub)
    : m_hub(hub)
    , m_service(ui::make<QComboBox>("service", tr("What the agent is given")))
    , m_policies(new ui::PolicyPicker(hub))
    , m_snippet(ui::make<QPlainTextEdit>("configuration", tr("The agent's configuration")))
    , m_table(ui::makeTable("agentCalls", tr("Calls by agents"), m_calls, {16, 16, 15}))
    , m_callOrPlacard(new QStackedWidget)
    , m_call(new CallView(hub))
{
    m_callOrPlacard->addWidget(
        new ui::Placard(ui::theme::icon("plug", ui::Colour::Muted), tr("No call has ended yet"),
                        tr("Put the configuration in your agent's MCP settings. Its calls appear here as it "
                           "makes them, each in a VM of its own.")));
    m_callOrPlacard->addWidget(m_call);
    auto* left = ui::make<QSplitter>("agentParts", QString(), Qt::Vertical);
    left->setChildrenCollapsible(false);
    left->addWidget(makeConfiguration());
    left->addWidget(m_table);
    left->setSizes({2000, 1000});
    setObjectName("agentHalves");
    setChildrenCollapsible(false);
    addWidget(left);
    addWidget(m_callOrPlacard);
    setSizes({1000, 1900});
    hub.remember(this);

    m_policies->setObjectName("agentPolicy");
    m_policies->want(RunRequest().policy);
    connect(m_policies, &ui::PolicyPicker::changed, this, &AgentsTab::writeSnippet);
    connect(m_service, &QComboBox::currentIndexChanged, this, &AgentsTab::writeSnippet);
    connect(m_copy, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(m_snippet->toPlainText()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &AgentsTab::showChoice);
    connect(&m_pulse, &QTimer::timeout, this, &AgentsTab::look);
    offer(std::nullopt);
}

QWidget* AgentsTab::makeConfiguration()
{
    ui::makeFitForRawText(m_snippet);
    m_snippet->setProperty("boxed", true);
    m_service->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_copy->setIcon(ui::theme::icon("copy"));
    m_copy->setIconText(tr("Copy"));
    auto* configuration = new QWidget;
    auto* grid = new QGridLayout(configuration);
    grid->setContentsMargins({});
    grid->addWidget(m_service, 0, 0, 1, 2);
    grid->addWidget(m_policies, 1, 0);
    grid->addWidget(ui::buttonFor(m_copy), 1, 1);
    grid->addWidget(m_snippet, 2, 0, 1, 2);
    grid->addWidget(m_caveat, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return configuration;
}

QList<QList<QAction*>> AgentsTab::commands() const
{
    return QList<QList<QAction*>>{{m_copy}} + m_call->commands();
}

void AgentsTab::offer(std::optional<ui::RunOrder> server)
{
    m_service->clear();
    m_server = std::move(server);
    if (m_server)
        m_service->addItem(tr("Give an agent the tools of %1").arg(ui::shown(m_server->toolName())), true);
    m_service->addItem(tr("Let an agent run its own code"), false);
}

void AgentsTab::writeSnippet()
{
    const bool wraps = m_service->currentData().toBool();
    const ui::PolicyChoice* policy = m_policies->choice();
    m_copy->setEnabled(policy != nullptr);
    m_caveat->setText(wraps
                          ? tr("Each call gets a new VM, so the server remembers nothing between calls. Only "
                               "the pinned tools are offered.")
                          : tr("The agent can run Python, Node.js and shell code, under this policy alone."));
    if (!policy)
        return m_snippet->clear();
    ui::RunOrder order = wraps ? *m_server : ui::RunOrder();
    order.request.policy = policy->name;
    m_snippet->setPlainText(QString::fromStdString(
        mcp::configurationSnippet(m_hub.home(), order.tool, order.request, order.inputs)));
}

void AgentsTab::showEvent(QShowEvent*)
{
    m_pulse.start(250ms);
    look();
}

void AgentsTab::hideEvent(QHideEvent*)
{
    m_pulse.stop();
}

void AgentsTab::look()
{
    if (!m_hub.status() || m_looking.isBusy())
        return;
    m_looking.start([engine = m_hub.engine()] { return engine.call(api::GetActivity{}); },
                    [this](Result<Activity> activity) {
                        std::vector<Glance> runs = std::move(activity).value_or(Activity()).runs;
                        std::erase_if(runs, [](const Glance& run) { return !run.agentCall; });
                        m_calls->replace(std::move(runs));
                        showChoice();
                    });
}

void AgentsTab::showChoice()
{
    // Until the user picks a call, the latest to have ended is shown.
    const std::vector<Glance>& runs = m_calls->rows();
    const auto run = m_table->selectionModel()->hasSelection() && m_table->currentIndex().isValid()
                         ? runs.begin() + m_table->currentIndex().row()
                         : std::ranges::find(runs, true, &Glance::ended);
    if (run == runs.end() || !run->ended || std::exchange(m_shownRun, run->id) == run->id)
        return;
    m_callOrPlacard->setCurrentWidget(m_call);
    m_call->recall(run->id);
}

} // namespace mayfly::inspector
