#pragma once

#include "api/EngineClient.h"
#include "ui/Controls.h"
#include "ui/Job.h"

class QProgressBar;

namespace mayfly {

/// Spans the window while it is on the scratch home of the demonstrations, and makes that home.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    explicit PracticeBar(Home real);

    /// Removes any earlier scratch home. Ends with `prepared` or `failed`.
    void prepare();
    /// The real home's own banners are out of sight meanwhile.
    void showRealWork(const std::optional<api::EngineStatus>& status);
    [[nodiscard]] bool isPreparing() const { return m_preparing.isBusy(); }

    QAction* const reset = ui::makeAction(this, "resetPractice", tr("Reset the &Demonstration Home"));
    QAction* const leave = ui::makeAction(this, "leavePractice", tr("&Back to Real Work"));

signals:
    void prepared(const mayfly::Home& scratch);
    void failed(const mayfly::Error& error);

private:
    Home m_real;
    QLabel* m_realWork = ui::plainLabel("realWork", {}, ui::Emphasis::Strong);
    QProgressBar* m_activity;
    /// Keeps another console from removing the home under this one.
    std::shared_ptr<Fd> m_lock = std::make_shared<Fd>();
    ui::Job m_preparing;
};

} // namespace mayfly
