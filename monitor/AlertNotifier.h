#pragma once

#include "ui/Hub.h"
#include "ui/Job.h"

#include <set>

namespace mayfly::monitor {

/// Tells the desktop of each alert that is raised while the window cannot be seen.
class AlertNotifier : public QObject {
    Q_OBJECT

public:
    /// `widget` is anything in the window.
    AlertNotifier(ui::Hub& hub, const QWidget& widget);

private:
    void check();
    void take(const std::vector<Alert>& waiting);
    [[nodiscard]] bool windowIsSeen() const;

    ui::Hub& m_hub;
    const QWidget& m_widget;
    /// Nothing until the first look: what was waiting before the window opened is no news.
    std::optional<std::set<std::string>> m_known;
    ui::Job m_listing;
};

} // namespace mayfly::monitor
