#pragma once

#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"

namespace mayfly::monitor {

/// What belongs on every page: the banners that say why new runs are refused, and the commands that stop and
/// resume them.
class EngineControls : public QObject {
    Q_OBJECT

public:
    explicit EngineControls(ui::Hub& hub);

    /// For the caller to lay out, and so to own.
    [[nodiscard]] QList<QWidget*> banners() const { return {m_quarantineNews, m_admissionNews}; }

    [[nodiscard]] QList<QAction*> commands() const { return {m_pause, m_resume, m_emergencyStop}; }
    [[nodiscard]] QAction* pause() const { return m_pause; }
    [[nodiscard]] QAction* emergencyStop() const { return m_emergencyStop; }

private:
    void showStatus();
    void askToPause(const QString& title, const QString& explanation, const QString& verb,
                    const api::Pause& usual);
    void resume();

    ui::Hub& m_hub;
    ui::Banner* m_quarantineNews = new ui::Banner("quarantineNews");
    ui::Banner* m_admissionNews = new ui::Banner("admissionNews");
    QAction* m_pause;
    QAction* m_resume;
    QAction* m_emergencyStop;
    ui::Job m_resuming;
};

} // namespace mayfly::monitor
