#include "mcp-inspector/AgentCalls.h"

#include "ui/BehaviourWords.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

namespace mayfly::inspector {

AgentCalls::AgentCalls(QObject* parent)
    : RowsModel(parent, {tr("Call"), tr("State"), tr("Finding"), tr("Server")})
{
}

QVariant AgentCalls::dataOf(const Glance& run, int column, int role) const
{
    if (role == Qt::DecorationRole && column == State)
        return ui::shapeOf(run);
    if (role == Qt::DecorationRole && column == Finding && run.worstFinding)
        return ui::labelOf(*run.worstFinding).shape();
    if (role != Qt::DisplayRole)
        return {};
    if (column == Finding)
        return run.worstFinding ? ui::labelOf(*run.worstFinding).word : QString();
    return column == State ? ui::stateOf(run)
                           : ui::shown(column == Call ? run.agentCall.value_or("") : run.tool);
}

} // namespace mayfly::inspector
