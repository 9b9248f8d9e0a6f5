#pragma once

#include "console/Workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace mayfly {

class PracticeBar;
class Sidebar;

/// The console's one window, on the user's home or on the scratch home of the demonstrations. The process
/// must ignore SIGPIPE.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Home& home);

    /// A tool and its inputs, which are not run until the user says.
    void open(const std::vector<Path>& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Workspace* addWorkspace(const Home& home);
    [[nodiscard]] Workspace& current() const;
    void makeMenus();
    void showAbout();
    void inform(const QString& title, const QString& text);
    void fillPageMenu();
    void goTo(Place place);
    void demonstrate(const ui::Scenario& scenario);
    void resetPractice();
    void setPractising(bool practising);

    Sidebar* m_sidebar;
    PracticeBar* m_practiceBar;
    QStackedWidget* m_workspaces;
    QWidget* m_wait;
    Workspace* m_real = nullptr;
    /// Null until the first demonstration, and while it is being made.
    Workspace* m_practice = nullptr;
    std::optional<ui::Scenario> m_nextScenario;
    Place m_place = Place::Run;
    QMenu* m_pageMenu = nullptr;
    QMenu* m_engineMenu = nullptr;
    QAction* m_largeType = nullptr;
    bool m_mayClose = false;
};

} // namespace mayfly
