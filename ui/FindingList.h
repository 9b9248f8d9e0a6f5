#pragma once

#include "records/Finding.h"

#include <QListView>

namespace mayfly::ui {

class FindingModel;

/// Findings in plain words, each with its severity and technique. One can be chosen.
class FindingList : public QListView {
    Q_OBJECT

public:
    FindingList();

    /// The choice stays with its finding, even if that has grown.
    void present(std::vector<Finding> findings);
    /// Null if none is.
    [[nodiscard]] const Finding* chosen() const;

signals:
    void choiceChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    FindingModel* m_model;
    bool m_presenting = false;
};

} // namespace mayfly::ui
