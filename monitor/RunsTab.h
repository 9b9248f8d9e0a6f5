#pragma once

#include "monitor/HostPanel.h"
#include "monitor/PhaseBar.h"
#include "monitor/RunsModel.h"
#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"
#include "ui/StateDiagram.h"
#include "ui/UsageCharts.h"

#include <map>

class QStackedWidget;
class QTreeView;

namespace mayfly::monitor {

/// Every client's runs, the host's load, and a close-up of the selected run. It asks the engine only while it
/// is on screen.
class RunsTab : public ui::Page {
    Q_OBJECT

public:
    explicit RunsTab(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override { return {{m_cancel, m_openEvidence}}; }

protected:
    void showEvent(QShowEvent*) override;
    void hideEvent(QHideEvent*) override;

private:
    QWidget* makeOverview();
    QWidget* makeCloseUp();
    void look();
    void take(Activity activity);
    void keepSelection();
    void showCloseUp(const std::optional<CloseUp>& closeUp);
    void refreshTrends();
    void askToCancel();
    void cancel(const std::string& id);
    [[nodiscard]] const Glance* selected() const;

    ui::Hub& m_hub;
    QAction* m_cancel;
    QAction* m_openEvidence;
    ui::Banner* m_problem = new ui::Banner("cancelProblem");
    RunsModel* m_model = new RunsModel(this);
    QTreeView* m_table;
    QStackedWidget* m_tableOrPlacard;
    HostPanel* m_host = new HostPanel;
    QLabel* m_title = ui::plainLabel("watchedTool", {}, ui::Emphasis::Strong);
    QLabel* m_summary = ui::plainLabel("watchedSummary");
    ui::StateDiagram* m_diagram = new ui::StateDiagram;
    PhaseBar* m_phases = new PhaseBar;
    ui::UsageCharts* m_charts = new ui::UsageCharts;

    /// The run that the user picked. Without one, the selection follows the work.
    std::string m_picked;
    bool m_selecting = false;
    /// The run whose close-up is drawn and will change no more.
    std::string m_settled;
    /// The last to have ended when the trends were read.
    std::optional<std::string> m_trendsAsOf;
    QTimer m_pulse;
    ui::Job m_looking;
    ui::Job m_readingTrends;
    std::map<std::string, ui::Job> m_cancelling;
};

} // namespace mayfly::monitor
