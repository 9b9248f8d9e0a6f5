#pragma once

#include "monitor/AlertNotifier.h"
#include "monitor/EngineControls.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"
#include "ui/Scenario.h"

class QStackedWidget;

namespace mayfly {
namespace inspector {
class ServersPage;
}

namespace ui {
class Banner;
class RunPage;
class SetupPage;
} // namespace ui
namespace viewer {
class EvidencePage;
}

/// In the sidebar's order.
enum class Place { Run, Monitor, Policies, Evidence, Scenarios, Servers };

/// The pages on one home, under the banners that concern them all.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Home home);
    ~Workspace() override;

    [[nodiscard]] ui::Hub& hub() { return m_hub; }

    [[nodiscard]] ui::RunPage& runPage() const { return *m_runPage; }

    [[nodiscard]] ui::Page* currentPage() const;
    [[nodiscard]] QStringList workInProgress() const;

    [[nodiscard]] QList<QAction*> engineCommands() const { return m_engineControls.commands(); }

    void goTo(Place place);
    void open(const std::vector<Path>& paths);
    void report(const QString& whatFailed, const Error& error);

signals:
    /// One page has sent the user to another.
    void placeWanted(mayfly::Place place);
    void scenarioChosen(const mayfly::ui::Scenario& scenario);
    void commandsChanged();

private:
    void addPage(ui::Page* page);
    void followWishes();
    void checkSetUp();

    ui::Hub m_hub;
    monitor::EngineControls m_engineControls{m_hub};
    monitor::AlertNotifier m_notifier{m_hub, *this};
    ui::Banner* m_news;
    QStackedWidget* m_pages;
    ui::RunPage* m_runPage;
    viewer::EvidencePage* m_evidencePage;
    inspector::ServersPage* m_serversPage;
    ui::SetupPage* m_setupPage;
    Place m_place = Place::Run;
    bool m_needsSetUp = false;
    ui::Job m_setUpCheck;
};

} // namespace mayfly
