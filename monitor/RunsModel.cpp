#include "monitor/RunsModel.h"

#include "ui/BehaviourWords.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

#include <QCoreApplication>

namespace mayfly::monitor {
namespace {

/// From its arrival to its end, or to now.
Milliseconds ageOf(const Glance& run)
{
    const WallTime now = std::chrono::system_clock::now();
    const WallTime end = run.ended ? parseTimestamp(run.states.back().at).value_or(now) : now;
    return std::chrono::round<Milliseconds>(end - parseTimestamp(run.states.front().at).value_or(now));
}

} // namespace

RunsModel::RunsModel(QObject* parent)
    : RowsModel(parent, {tr("Tool"), tr("State"), tr("Finding"), tr("Time"), tr("Policy"), tr("Tenant"),
                         tr("From"), tr("Run")})
{
}

QVariant RunsModel::dataOf(const Glance& run, int column, int role) const
{
    const auto text = [&] { return textOf(run, static_cast<Column>(column)); };
    if (role == Qt::DisplayRole)
        return text();
    if (role == Qt::ToolTipRole)
        return ui::plainToolTip(
            column == From ? tr("%1, process %2").arg(text(), QString::number(run.caller.pid)) : text());
    if (role == Qt::DecorationRole && column == State)
        return ui::shapeOf(run);
    if (role == Qt::DecorationRole && column == Finding && run.worstFinding)
        return ui::labelOf(*run.worstFinding).shape();
    if (role == Qt::BackgroundRole)
        return ui::washFor(run.worstFinding);
    if (role == Qt::ForegroundRole && run.ended)
        return ui::theme::colour(ui::Colour::Muted);
    return {};
}

QString RunsModel::textOf(const Glance& run, Column column)
{
    switch (column) {
    case Tool:
        return ui::shown(run.tool);
    case State:
        return ui::stateOf(run);
    case Finding:
        return run.worstFinding ? ui::labelOf(*run.worstFinding).word : QString();
    case Time:
        return ui::briefly(ageOf(run));
    case Policy:
        return ui::shown(run.policy);
    case Tenant:
        return ui::shown(run.tenant);
    case From:
        return originOf(run.caller);
    case Id:
        break;
    }
    return ui::shown(run.id);
}

QString RunsModel::originOf(const Caller& caller)
{
    if (caller.pid == QCoreApplication::applicationPid())
        return tr("This console");
    if (caller.program == "mayfly-console")
        return tr("Another console");
    return caller.program == "mayfly" ? tr("Command line") : ui::shown(caller.program);
}

} // namespace mayfly::monitor
