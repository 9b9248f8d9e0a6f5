#pragma once

#include "monitor/AlertsModel.h"
#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"

class QStackedWidget;
class QTreeView;

namespace mayfly::monitor {

/// The engine's alerts, newest first, with what to do about each.
class AlertsTab : public ui::Page {
    Q_OBJECT

public:
    explicit AlertsTab(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override
    {
        return {{m_acknowledge, m_acknowledgeAll}, {m_openEvidence, m_withAcknowledged}};
    }

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QWidget* makeList();
    void refresh();
    void present(std::vector<Alert> alerts);
    void showSelected();
    void acknowledge(const std::vector<Alert>& alerts);
    [[nodiscard]] const Alert* selected() const;

    ui::Hub& m_hub;
    QAction* m_acknowledge;
    QAction* m_acknowledgeAll;
    QAction* m_openEvidence;
    QAction* m_withAcknowledged;
    ui::Banner* m_problem = new ui::Banner("alertProblem");
    AlertsModel* m_model = new AlertsModel(this);
    QTreeView* m_table;
    QStackedWidget* m_listOrPlacard;
    QLabel* m_headline = ui::paragraph("alertHeadline", {}, ui::Emphasis::Strong);
    QLabel* m_summary = ui::paragraph("alertSummary");
    QLabel* m_advice = ui::paragraph("alertAdvice", {}, ui::Emphasis::Muted);
    ui::Job m_listing;
    ui::Job m_acknowledging;
};

} // namespace mayfly::monitor
