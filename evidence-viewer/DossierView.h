#pragma once

#include "evidence-viewer/DossierTab.h"
#include "ui/Banner.h"
#include "ui/BehaviourTabs.h"
#include "ui/Hub.h"
#include "ui/Job.h"

#include <QTimer>

class QStackedLayout;
class QTabWidget;

namespace mayfly::viewer {

class ComparisonView;
class DossierHeading;

/// Blocks, and is called on any thread.
using DossierReader = std::function<Result<Dossier>(const std::string& id, const std::stop_token&)>;

/// One run, or two side by side, verified at the moment they are asked for.
class DossierView : public QWidget {
    Q_OBJECT

public:
    explicit DossierView(ui::Hub& hub);

    /// For runs from elsewhere, which cannot be added to. An empty one means the home's own.
    void setReader(DossierReader reader);

    void showRun(const std::string& id) { open({id}); }
    void showRuns(const std::string& left, const std::string& right) { open({left, right}); }
    void showNothing() { open({}); }

    [[nodiscard]] QList<QAction*> commands() const;

protected:
    void showEvent(QShowEvent*) override;

private:
    struct Reading;

    QWidget* makeSingle();
    QWidget* makeDouble();
    QWidget* makeNotice();
    void open(std::vector<std::string> ids);
    void read();
    void present(Result<Reading> reading);
    void readIfLogged();
    void enableCommands();
    void askForNote();

    ui::Hub& m_hub;
    DossierReader m_reader;
    std::vector<std::string> m_ids;
    std::vector<SharedDossier> m_shown;

    QAction* m_addNote = ui::makeAction(this, "addNote", tr("Add &Note…"), {QKeySequence("Ctrl+Alt+C")});
    QAction* m_replay = ui::makeAction(this, "replayRun", tr("Re&play"));
    QAction* m_verifyAgain = ui::makeAction(this, "verifyRunAgain", tr("Verify This Run Again"));
    QList<QAction*> m_fileCommands;

    QStackedLayout* m_pages;
    QLabel* m_notice = ui::plainLabel("dossierNotice", {}, ui::Emphasis::Muted);
    ui::Banner* m_problem = new ui::Banner("dossierProblem");
    DossierHeading* m_heading;
    QTabWidget* m_tabs;
    DossierTab* m_exchange = nullptr;
    ui::BehaviourTabs* m_behaviour = nullptr;
    std::array<DossierHeading*, 2> m_headings{};
    ComparisonView* m_comparison;
    /// Most runs are read too soon for a notice to be anything but a flicker.
    QTimer m_slow;
    ui::Job m_reading;
    ui::Job m_looking;
};

} // namespace mayfly::viewer
