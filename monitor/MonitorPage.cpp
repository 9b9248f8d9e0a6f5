#include "monitor/MonitorPage.h"

#include "monitor/AlertsTab.h"
#include "monitor/QuarantineTab.h"
#include "monitor/RunsTab.h"

#include <QTabWidget>

namespace mayfly::monitor {

MonitorPage::MonitorPage(ui::Hub& hub, const EngineControls& controls)
    : TabbedPage("monitorTabs", tr("Runs, quarantine and alerts"))
{
    setObjectName("monitorPage");
    auto* quarantine = new QuarantineTab(hub);
    auto* alerts = new AlertsTab(hub);
    connect(&hub, &ui::Hub::monitorWanted, addTab(new RunsTab(hub), "showLiveRuns", tr("Runs")),
            &QAction::trigger);
    connect(&hub, &ui::Hub::quarantineWanted, addTab(quarantine, "showQuarantine", tr("Quarantine")),
            &QAction::trigger);
    connect(&hub, &ui::Hub::alertsWanted, addTab(alerts, "showAlerts", tr("Alerts")), &QAction::trigger);
    tabs().setCornerWidget(ui::buttonFor(controls.pause()));

    connect(&hub, &ui::Hub::statusChanged, this, [this, &hub, quarantine, alerts] {
        const api::EngineStatus status = hub.status().value_or(api::EngineStatus());
        count(quarantine, tr("Quarantine"), status.quarantined, ui::Tone::Danger);
        count(alerts, tr("Alerts"), status.unacknowledgedAlerts, ui::Tone::Caution);
    });
}

void MonitorPage::count(QWidget* tab, const QString& title, int64_t waiting, ui::Tone tone)
{
    const int index = tabs().indexOf(tab);
    tabs().setTabText(index, waiting > 0 ? tr("%1 (%2)").arg(title).arg(waiting) : title);
    tabs().setTabIcon(index, waiting > 0 ? ui::theme::icon(tone) : QIcon());
}

} // namespace mayfly::monitor
