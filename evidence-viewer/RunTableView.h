#pragma once

#include "evidence-viewer/RunModel.h"

#include <QTableView>

namespace mayfly::viewer {

/// The list of runs. It drops columns as it narrows, and stays where it is as new runs come in above.
class RunTableView : public QTableView {
    Q_OBJECT

public:
    RunTableView();

    [[nodiscard]] const RunModel& runs() const { return *m_model; }
    /// A run that alone was selected stays so if it is still there.
    void present(Inquiry inquiry, std::vector<int64_t> keys);
    /// False if it is not in the list.
    bool selectRun(int64_t key);

    /// Newest first.
    [[nodiscard]] std::vector<int64_t> selectedKeys() const;
    /// Null unless exactly one is selected, and it has been read.
    [[nodiscard]] const runs::Listed* selectedRun() const;

signals:
    void selectedRunsChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    RunModel* m_model;
    bool m_presenting = false;
};

} // namespace mayfly::viewer
