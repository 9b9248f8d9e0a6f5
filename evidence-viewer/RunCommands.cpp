#include "evidence-viewer/RunCommands.h"

#include <QAction>

namespace mayfly::viewer {

RunCommands::RunCommands(RunTableView& table)
    : m_table(table)
{
    connect(&table, &RunTableView::selectedRunsChanged, this, &RunCommands::enable);
    connect(&table.runs(), &RunModel::modelReset, this, &RunCommands::enable);
    for (const auto change : {&RunModel::rowsInserted, &RunModel::rowsRemoved})
        connect(&table.runs(), change, this, &RunCommands::enable);
}

void RunCommands::add(Group group, QAction* action, Needs needs, Handler handler)
{
    const bool needsRuns = needs == Needs::Runs || needs == Needs::RunsOfStore;
    m_commands.push_back({group, action, needsRuns, needs == Needs::Store || needs == Needs::RunsOfStore,
                          needs == Needs::List});
    connect(action, &QAction::triggered, this, [this, needs, needsRuns, handler = std::move(handler)] {
        if (needs == Needs::List)
            return withIds(m_table.runs().keys(), m_preparing, handler);
        needsRuns ? withSelectedIds(m_preparing, handler) : handler({});
    });
    enable();
}

QList<QAction*> RunCommands::actionsIn(Group group) const
{
    QList<QAction*> actions;
    for (const Command& command : m_commands) {
        if (command.group == group)
            actions << command.action;
    }
    return actions;
}

QList<QAction*> RunCommands::actionsOnRuns() const
{
    QList<QAction*> actions;
    for (const Command& command : m_commands) {
        if (command.needsRuns)
            actions << command.action;
    }
    return actions;
}

void RunCommands::setShowsStore(bool showsStore)
{
    m_showsStore = showsStore;
    enable();
}

void RunCommands::withSelectedIds(ui::Job& job, Handler then)
{
    withIds(m_table.selectedKeys(), job, std::move(then));
}

void RunCommands::withIds(std::vector<int64_t> keys, ui::Job& job, Handler then)
{
    job.start([catalogue = m_table.runs().inquiry().catalogue,
               keys = std::move(keys)] { return catalogue->idsOf(keys); },
              [this, then = std::move(then)](const Result<std::vector<std::string>>& ids) {
                  ids ? then(*ids) : emit failed(ids.error());
              });
}

void RunCommands::enable()
{
    const bool hasRuns = !m_table.selectedKeys().empty();
    for (const Command& command : m_commands)
        command.action->setEnabled((hasRuns || !command.needsRuns) && (m_showsStore || !command.needsStore) &&
                                   (!m_table.runs().keys().empty() || !command.needsList));
}

} // namespace mayfly::viewer
