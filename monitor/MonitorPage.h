#pragma once

#include "monitor/EngineControls.h"
#include "ui/TabbedPage.h"

namespace mayfly::monitor {

/// The engine at work, a tab each: its runs, its quarantine and its alerts.
class MonitorPage : public ui::TabbedPage {
    Q_OBJECT

public:
    MonitorPage(ui::Hub& hub, const EngineControls& controls);

private:
    /// Puts the number of things that wait in a tab after its title.
    void count(QWidget* tab, const QString& title, int64_t waiting, ui::Tone tone);
};

} // namespace mayfly::monitor
