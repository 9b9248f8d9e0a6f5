#pragma once

#include "base/Home.h"
#include "ui/Controls.h"
#include "ui/Page.h"
#include "ui/Task.h"

class QPlainTextEdit;
class QProgressBar;

namespace mayfly::ui {

/// Stands in for everything else until the home is set up, and offers to do that.
class SetupPage : public Page {
    Q_OBJECT

public:
    explicit SetupPage(Home home);

    [[nodiscard]] Commands commands() const override { return {{start, cancel}}; }
    [[nodiscard]] bool isBusy() const { return m_task.has_value(); }

    QAction* const start = makeAction(this, "setUp", tr("Set &Up Mayfly"));
    QAction* const cancel = makeAction(this, "cancelSetUp", tr("Ca&ncel Set-Up"));

signals:
    void started();
    void succeeded();
    void failed(const QString& whatFailed, const mayfly::Error& error);
    /// Follows every ending.
    void becameIdle();

private:
    void begin();
    void requestCancel();
    void end(const Status& outcome);
    void updateControls();

    Home m_home;
    QToolButton* m_startButton = primaryButtonFor(start);
    QToolButton* m_cancelButton = buttonFor(cancel);
    QProgressBar* m_activity;
    QPlainTextEdit* m_steps;
    std::optional<Task> m_task;
    bool m_cancelled = false;
};

} // namespace mayfly::ui
