#include "monitor/AlertsModel.h"

#include "monitor/Wording.h"
#include "ui/Controls.h"
#include "ui/Theme.h"

namespace mayfly::monitor {

AlertsModel::AlertsModel(QObject* parent)
    : RowsModel(parent, {tr("Severity"), tr("Raised"), tr("Alert"), tr("Acknowledged"), tr("Details")})
{
}

std::string AlertsModel::keyOf(const Alert& alert) const
{
    return identityOf(alert);
}

QVariant AlertsModel::dataOf(const Alert& alert, int column, int role) const
{
    if (role == Qt::DisplayRole)
        return textOf(alert, static_cast<Column>(column));
    if (role == Qt::DecorationRole && column == Level)
        return ui::theme::icon(alert.severity >= Severity::High ? ui::Tone::Danger : ui::Tone::Caution);
    if (role == Qt::ForegroundRole && alert.acknowledgedAt)
        return ui::theme::colour(ui::Colour::Muted);
    return {};
}

QString AlertsModel::textOf(const Alert& alert, Column column)
{
    switch (column) {
    case Level:
        return severityOf(alert);
    case Raised:
        return localTime(alert.raisedAt);
    case Headline:
        return headlineOf(alert);
    case Acknowledged:
        return alert.acknowledgedAt ? localTime(*alert.acknowledgedAt) : tr("Not yet");
    case Summary:
        break;
    }
    return ui::shownAsSentence(alert.summary);
}

} // namespace mayfly::monitor
