#pragma once

#include "ui/Page.h"

class QTabWidget;

namespace mayfly::ui {

/// A page of pages, a tab each.
class TabbedPage : public Page {
    Q_OBJECT

public:
    /// Those of the current tab, and one to turn to each.
    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] QString workInProgress() const override;

protected:
    TabbedPage(const char* tabsName, const QString& spokenName);

    /// Gives the action that turns to it, which `command` names.
    QAction* addTab(Page* tab, const char* command, const QString& title);
    [[nodiscard]] QTabWidget& tabs() const { return *m_tabs; }

private:
    [[nodiscard]] const Page* tabAt(int index) const;

    QTabWidget* m_tabs;
    QList<QAction*> m_turnTo;
};

} // namespace mayfly::ui
