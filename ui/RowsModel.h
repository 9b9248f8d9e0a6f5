#pragma once

#include <QAbstractTableModel>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace mayfly::ui {

/// A table whose rows are replaced all at once, many times a second if need be. A row keeps its selection for
/// as long as its key stays, wherever it moves.
template <class Row>
class RowsModel : public QAbstractTableModel {
public:
    RowsModel(QObject* parent, QStringList titles)
        : QAbstractTableModel(parent)
        , m_titles(std::move(titles))
    {
    }

    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

    void replace(std::vector<Row> rows)
    {
        const int count = static_cast<int>(rows.size());
        if (!std::ranges::equal(rows, m_rows, [this](const Row& one, const Row& other) {
                return keyOf(one) == keyOf(other);
            }))
            rearrangeAs(rows);
        m_rows = std::move(rows);
        if (count > 0)
            emit dataChanged(index(0, 0), index(count - 1, columnCount({}) - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
    }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(column) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override
    {
        return cell.isValid() ? dataOf(m_rows.at(cell.row()), cell.column(), role) : QVariant();
    }

protected:
    /// No two rows have the same.
    [[nodiscard]] virtual std::string keyOf(const Row& row) const = 0;
    [[nodiscard]] virtual QVariant dataOf(const Row& row, int column, int role) const = 0;

private:
    /// Qt wants rows added, moved and removed in separate steps, so they come and go at the end.
    void rearrangeAs(const std::vector<Row>& wanted)
    {
        const std::vector<Row> grown = merged(m_rows, wanted);
        if (grown.size() > m_rows.size()) {
            beginInsertRows({}, static_cast<int>(m_rows.size()), static_cast<int>(grown.size()) - 1);
            m_rows = grown;
            endInsertRows();
        }

        emit layoutAboutToBeChanged();
        m_rows = merged(wanted, grown);
        std::map<std::string, int> places;
        for (int place = 0; place < std::ssize(m_rows); ++place)
            places[keyOf(m_rows[place])] = place;
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& cell : before)
            after << index(places.at(keyOf(grown.at(cell.row()))), cell.column());
        changePersistentIndexList(before, after);
        emit layoutChanged();

        if (m_rows.size() > wanted.size()) {
            beginRemoveRows({}, static_cast<int>(wanted.size()), static_cast<int>(m_rows.size()) - 1);
            m_rows.resize(wanted.size());
            endRemoveRows();
        }
    }

    /// `rows`, and then those of `others` that they lack.
    [[nodiscard]] std::vector<Row> merged(std::vector<Row> rows, const std::vector<Row>& others) const
    {
        std::set<std::string> keys;
        for (const Row& row : rows)
            keys.insert(keyOf(row));
        std::ranges::copy_if(others, std::back_inserter(rows),
                             [&](const Row& row) { return !keys.contains(keyOf(row)); });
        return rows;
    }

    QStringList m_titles;
    std::vector<Row> m_rows;
};

} // namespace mayfly::ui
