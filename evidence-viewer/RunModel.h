#pragma once

#include "evidence/Catalogue.h"
#include "ui/Job.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace mayfly::viewer {

/// A search, and where it was made.
struct Inquiry {
    std::shared_ptr<const runs::Catalogue> catalogue;
    runs::Search search;
    /// As it was typed.
    std::string filter;
};

/// Has a row for every hit, and reads, off the GUI thread, only the pages of rows that are asked for.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// With the same catalogue and filter as before, rows come and go and the others stay in place.
    void present(Inquiry inquiry, std::vector<int64_t> keys);

    [[nodiscard]] const Inquiry& inquiry() const { return m_inquiry; }
    [[nodiscard]] const std::vector<int64_t>& keys() const { return m_keys; }
    [[nodiscard]] int64_t keyAt(int row) const { return m_keys.at(static_cast<size_t>(row)); }
    [[nodiscard]] std::optional<int> rowOf(int64_t key) const;
    /// Null until it has been read, which this asks for.
    [[nodiscard]] const runs::Listed* runAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void unverifiedSeen(const mayfly::runs::Listed& run);

private:
    struct Kept {
        runs::Listed run;
        /// Whether it was read since the last search. If not, it is shown while it is read again.
        bool fresh = true;
    };

    void moveTo(const std::vector<int64_t>& keys);
    void readWantedPage();
    void keep(const std::vector<int64_t>& keys, Result<std::vector<runs::Listed>> rows);
    void announce(int firstRow, int lastRow);

    Inquiry m_inquiry;
    std::vector<int64_t> m_keys;
    std::unordered_map<int64_t, Kept> m_kept;
    /// The last was asked for most recently.
    mutable QList<int> m_wantedPages;
    ui::Job m_reading;
};

} // namespace mayfly::viewer
