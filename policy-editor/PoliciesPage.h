#pragma once

#include "ui/Hub.h"
#include "ui/Page.h"

class QTabWidget;

namespace mayfly::editor {

/// All that decides what may run, a tab each: policies, the keys that sign them and the images that they pin.
class PoliciesPage : public ui::Page {
    Q_OBJECT

public:
    explicit PoliciesPage(ui::Hub& hub);

    /// Those of the current tab.
    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] QString workInProgress() const override;

private:
    /// `command` names the action that turns to it.
    void addTab(ui::Page* tab, const char* command, const QString& title);
    [[nodiscard]] const ui::Page* tabAt(int index) const;

    QTabWidget* m_tabs;
    QList<QAction*> m_turnTo;
};

} // namespace mayfly::editor
