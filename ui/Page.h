#pragma once

#include <QWidget>

namespace mayfly::ui {

/// One of the places that the window's sidebar leads to.
class Page : public QWidget {
    Q_OBJECT

public:
    using Commands = QList<QList<QAction*>>;

    /// The page's menu, in groups. Only the current page's commands are in the menu bar and answer to their
    /// keys.
    [[nodiscard]] virtual Commands commands() const = 0;

    /// A sentence on what closing the window would cut short. Empty if nothing.
    [[nodiscard]] virtual QString workInProgress() const { return {}; }

signals:
    void commandsChanged();
};

} // namespace mayfly::ui
