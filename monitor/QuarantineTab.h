#pragma once

#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"

class QStackedWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace mayfly::monitor {

/// The sandboxes whose cleanup is not proven, with what the verifier found, and the two ways out.
class QuarantineTab : public ui::Page {
    Q_OBJECT

public:
    explicit QuarantineTab(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override { return {{m_retry, m_release}, {m_openEvidence}}; }

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QWidget* makeFindings();
    void refresh();
    void present(std::vector<Quarantine> entries);
    static QTreeWidgetItem* itemFor(const Quarantine& entry);
    void enableCommands();
    void retry();
    void askToRelease();
    [[nodiscard]] const Quarantine* selected() const;

    ui::Hub& m_hub;
    QAction* m_retry;
    QAction* m_release;
    QAction* m_openEvidence;
    ui::Banner* m_news = new ui::Banner("quarantineOutcome");
    QTreeWidget* m_tree;
    QStackedWidget* m_findingsOrPlacard;
    std::vector<Quarantine> m_entries;
    ui::Job m_listing;
    ui::Job m_retrying;
};

} // namespace mayfly::monitor
