#pragma once

#include "base/Home.h"
#include "ui/Survey.h"
#include "ui/Task.h"

#include <QCoreApplication>
#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace mayfly {
namespace ui {
class Banner;
class RunPage;
class SetupPage;
} // namespace ui

/// The console's one window, on one home. The process must ignore SIGPIPE.
class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    explicit MainWindow(Home home);

    void setTool(const Path& tool);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    template <class Page>
    void addPage(Page* page);
    void makeMenus();
    void showPage(QWidget* page);
    void survey();
    void showPolicies(const Result<std::vector<ui::PolicyChoice>>& policies);
    void showAccelerator(Accelerator accelerator);

    Home m_home;
    ui::Banner* m_problem;
    QStackedWidget* m_pages;
    ui::RunPage* m_runPage;
    ui::SetupPage* m_setupPage;
    QLabel* m_accelerator;
    QAction* m_reload;
    QAction* m_dismiss;
    std::optional<ui::Task> m_survey;
    bool m_closing = false;
};

} // namespace mayfly
