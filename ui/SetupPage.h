#pragma once

#include "setup/Doctor.h"
#include "setup/Setup.h"
#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"

class QGridLayout;
class QPlainTextEdit;
class QProgressBar;

namespace mayfly::ui {

/// Stands in for the other pages until the home is set up. It checks the host, and offers to do the rest.
class SetupPage : public Page {
    Q_OBJECT

public:
    explicit SetupPage(Hub& hub);

    [[nodiscard]] Commands commands() const override
    {
        return {{m_start, m_fromFile, m_cancel}, {m_checkAgain, m_chooseMirror}};
    }
    [[nodiscard]] QString workInProgress() const override;

signals:
    void succeeded();
    /// The user may have set the home up in another way meanwhile.
    void checking();

protected:
    void showEvent(QShowEvent*) override;

private:
    void checkHost();
    void showChecks(const std::vector<Diagnosis>& checks);
    void askForMirror();
    void askForFingerprint(const Path& image);
    void begin(const SetupOptions& options);
    void end(const Status& outcome);
    void updateControls();

    Hub& m_hub;
    Mirrors m_mirrors;
    QAction* const m_start = makeAction(this, "setUp", tr("Set &Up Mayfly"), {Qt::CTRL | Qt::Key_Return});
    QAction* const m_fromFile = makeAction(this, "setUpFromImage", tr("Use an &Exported Image…"));
    QAction* const m_cancel = makeAction(this, "cancelSetUp", tr("Ca&ncel Set-Up"));
    QAction* const m_checkAgain = makeAction(this, "checkAgain", tr("Check &Again"), QKeySequence::Refresh);
    QAction* const m_chooseMirror = makeAction(this, "chooseMirror", tr("Choose a Mi&rror…"));
    Banner* m_problem = new Banner("setupProblem");
    QGridLayout* m_checks;
    QLabel* m_step = plainLabel("setupStep", {}, Emphasis::Strong);
    QProgressBar* m_activity;
    QPlainTextEdit* m_steps;
    Job m_checking;
    Job m_settingUp;
    bool m_canRun = false;
    bool m_canBuild = false;
    bool m_cancelled = false;
};

} // namespace mayfly::ui
