#pragma once

#include "evidence-viewer/HistogramView.h"
#include "evidence-viewer/RunTableView.h"

class QStackedWidget;

namespace mayfly::ui {
class Placard;
}

namespace mayfly::viewer {

/// The runs that were found, under their histogram, or else why there are none and what to do next.
class RunList : public QWidget {
    Q_OBJECT

public:
    explicit RunList(QAction* clearFilter);

    void present(const Inquiry& inquiry, const runs::Hits& hits);
    void showNoStore();
    void showUnreadable();
    /// Offers a way to other evidence wherever there is none.
    void offerWhenEmpty(QAction* action);

    [[nodiscard]] RunTableView& table() const { return *m_table; }
    [[nodiscard]] HistogramView& histogram() const { return *m_histogram; }

signals:
    void runPageWanted();

private:
    ui::Placard* addPlacard(const char* name, const char* icon, const QString& title,
                            const QString& explanation, const QList<QWidget*>& buttons);
    void showInstead(QWidget* placard);

    HistogramView* m_histogram = new HistogramView;
    RunTableView* m_table = new RunTableView;
    QStackedWidget* m_states;
    ui::Placard* m_noStore;
    ui::Placard* m_noRuns;
    ui::Placard* m_noMatch;
    ui::Placard* m_unreadable;
};

} // namespace mayfly::viewer
