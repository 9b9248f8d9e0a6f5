#include "evidence-viewer/RunColumns.h"

#include "records/Summary.h"
#include "ui/BehaviourWords.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"
#include "ui/Verdict.h"

namespace mayfly::viewer {
namespace {

QIcon shapeOfStatus(const runs::Listed& run)
{
    const auto& status = run.record.result.status;
    if (run.unverified)
        return ui::theme::icon(ui::Tone::Danger);
    if (!status)
        return ui::theme::icon("current", ui::Colour::Accent);
    return ui::theme::icon(ui::toneOf(*status).value_or(ui::Tone::Caution));
}

QString secondOf(const std::string& timestamp)
{
    return ui::shownDate(ui::dateTimeOf(timestamp));
}

} // namespace

QString RunColumns::title(Column column)
{
    return QStringList{tr("Received (UTC)"), tr("Status"), tr("Tool"),          tr("Finding"),
                       tr("Policy"),         tr("Tenant"), tr("What happened"), tr("Content")}
        .value(column);
}

QVariant RunColumns::cell(const runs::Listed* run, Column column, int role)
{
    if (role == Qt::ForegroundRole && run && run->unverified && (column == Status || column == Summary))
        return ui::theme::colour(ui::Colour::Danger);
    if (role == Qt::ForegroundRole && (!run || run->unverified || column == Received || column == Summary))
        return ui::theme::colour(ui::Colour::Muted);
    if (!run)
        return role == Qt::DisplayRole && column == Received ? tr("Reading…") : QVariant();
    if (role == Qt::DisplayRole)
        return text(*run, column);
    if (role == Qt::ToolTipRole)
        return ui::plainToolTip(explanation(*run, column));
    if (role == Qt::DecorationRole && column == Status)
        return shapeOfStatus(*run);
    const std::optional<Concern> worst = ui::worstFindingOf(run->record.result);
    if (role == Qt::BackgroundRole)
        return ui::washFor(worst);
    if (role == Qt::DecorationRole && column == Finding && worst)
        return ui::labelOf(*worst).shape();
    if (role == Qt::ForegroundRole && column == Finding && !worst)
        return ui::theme::colour(ui::Colour::Muted);
    if (role == Qt::DecorationRole && column == Content && run->record.fate.hold)
        return ui::theme::icon("hold", ui::Colour::Accent);
    return {};
}

QString RunColumns::text(const runs::Listed& run, Column column)
{
    const RunResult& result = run.record.result;
    switch (column) {
    case Received:
        return result.states.empty() ? tr("Unreadable") : secondOf(result.states.front().at);
    case Status:
        return run.unverified ? tr("Unverified") : ui::titleOf(result.status.value_or(result.state));
    case Tool:
        return ui::shown(result.tool);
    case Finding:
        if (const auto worst = ui::worstFindingOf(result))
            return ui::labelOf(*worst).word;
        return result.findings                                      ? tr("None")
               : result.status && result.reached(RunState::Running) ? tr("Not observed")
                                                                    : QString();
    case Policy:
        return result.policy
                   ? tr("%1 v%2").arg(ui::shown(result.policy->name), QString::number(result.policy->version))
                   : QString();
    case Tenant:
        return ui::shown(result.tenant);
    case Summary:
        return ui::shownAsSentence(run.unverified ? *run.unverified : summaryOf(result));
    default:
        return run.record.fate.hold ? tr("On hold") : run.record.fate.expiry ? tr("Expired") : QString();
    }
}

QString RunColumns::explanation(const runs::Listed& run, Column column)
{
    const runs::Fate& fate = run.record.fate;
    if (const auto& decision = fate.hold ? fate.hold : fate.expiry; decision && column == Content)
        return tr("%1 since %2 UTC, by %3: %4")
            .arg(text(run, Content), secondOf(decision->at), ui::shown(decision->by),
                 ui::shown(decision->reason));
    if (column == Received)
        return ui::shown(run.record.result.id);
    return text(run, column == Status || column == Finding ? Summary : column);
}

} // namespace mayfly::viewer
