#pragma once

#include "evidence-viewer/DossierTab.h"
#include "evidence-viewer/RunComparison.h"
#include "ui/DifferenceView.h"

#include <QTabWidget>

class QCheckBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace mayfly::viewer {

/// Two runs side by side, with their differences marked.
class ComparisonView : public QTabWidget {
    Q_OBJECT

public:
    ComparisonView();

    void present(const std::array<SharedDossier, 2>& runs, std::vector<Contrast> contrasts,
                 Result<behaviour::Difference> difference);

protected:
    void changeEvent(QEvent* event) override;

private:
    void addPair(const QString& title, DossierTab* left, DossierTab* right);
    void list();
    void addRows(QTreeWidgetItem* parent, const std::vector<Contrast>& rows);

    ui::DifferenceView* m_behaviour = new ui::DifferenceView;
    QTreeWidget* m_table;
    QCheckBox* m_onlyDifferences;
    std::vector<std::array<DossierTab*, 2>> m_pairs;
    std::vector<Contrast> m_contrasts;
};

} // namespace mayfly::viewer
