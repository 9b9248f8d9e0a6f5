#pragma once

#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/RunOrder.h"
#include "ui/RunTab.h"

class QTabWidget;

namespace mayfly::ui {

class RunComposer;
class RunView;
struct Scenario;

/// The next run in the first tab, and after it a tab for each run and replay.
class RunPage : public Page {
    Q_OBJECT

public:
    explicit RunPage(Hub& hub);

    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] QString workInProgress() const override;

    [[nodiscard]] RunComposer& composer() const { return *m_composer; }
    /// Until the next run starts.
    void tell(Tone tone, const QString& heading, const QString& explanation)
    {
        m_news->tell(tone, heading, explanation);
    }
    void demonstrate(const Scenario& scenario);

private:
    void addTab(RunTab* tab);
    void close(RunTab* tab);
    void start(RunOrder order);
    void runNew();
    void runAgain(RunOrder order);
    void showCurrent();
    void updateCommands();
    [[nodiscard]] RunTab* currentTab() const;
    /// The nearest finished run before the current one, if that has finished too.
    [[nodiscard]] const RunView* runToCompareWith() const;

    Hub& m_hub;
    QAction* const m_run = makeAction(this, "run", tr("&Run"),
                                      {QKeySequence(tr("Ctrl+Return")), QKeySequence(tr("Ctrl+Enter"))});
    QAction* const m_stop = makeAction(this, "stop", tr("&Stop"), {QKeySequence(tr("Ctrl+."))});
    QAction* const m_compare = makeAction(this, "compareWithPrevious", tr("Compare with Previous Run"),
                                          {QKeySequence(tr("Ctrl+D"))});
    QAction* const m_nextTab =
        makeAction(this, "nextTab", tr("Next &Tab"), {QKeySequence(tr("Ctrl+PgDown"))});
    QAction* const m_previousTab =
        makeAction(this, "previousTab", tr("Previous Ta&b"), {QKeySequence(tr("Ctrl+PgUp"))});
    QAction* const m_closeTab = makeAction(this, "closeTab", tr("Close Tab"), {QKeySequence(tr("Ctrl+W"))});
    RunComposer* m_composer = nullptr;
    Banner* m_news = new Banner("runNews");
    QTabWidget* m_tabs;
};

} // namespace mayfly::ui
