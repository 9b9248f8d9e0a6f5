#pragma once

#include "console/Workspace.h"

#include <QMainWindow>

namespace mayfly {

class Sidebar;

/// The console's one window. The process must ignore SIGPIPE.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Home home);

    /// Chooses a tool, which is not run until the user says.
    void open(const Path& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void goTo(Place place);
    void fillPageMenu();

    Sidebar* m_sidebar;
    Workspace* m_workspace;
    QMenu* m_pageMenu = nullptr;
};

} // namespace mayfly
