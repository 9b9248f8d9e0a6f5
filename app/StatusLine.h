#pragma once

#include "ui/Controls.h"
#include "ui/Hub.h"
#include "ui/Job.h"

namespace mayfly {

/// How VMs run, how busy the engine is, and whether the log matches its signed checkpoint.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine(ui::Hub& hub, QAction* emergencyStop);

signals:
    void hostNotReady(const mayfly::Error& error);

private:
    void showLoad();
    void learnAccelerator();
    void checkLog();

    ui::Hub& m_hub;
    QLabel* m_accelerator = ui::plainLabel("accelerator", {}, ui::Emphasis::Muted);
    QLabel* m_load = ui::plainLabel("load", {}, ui::Emphasis::Muted);
    ui::Glyph* m_logShape = new ui::Glyph(14);
    QLabel* m_log = ui::plainLabel("logHealth", {}, ui::Emphasis::Muted);
    QAction* m_alerts = ui::makeAction(this, "alertCount", {});
    QToolButton* m_alertsButton = nullptr;
    bool m_askedForAccelerator = false;
    ui::Job m_warmingUp;
    ui::Job m_checkingLog;
};

} // namespace mayfly
