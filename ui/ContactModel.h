#pragma once

#include "ui/BehaviourFeed.h"

#include <QAbstractItemModel>

namespace mayfly::ui {

/// Each contact, and under it its requests.
class ContactModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Place, Outcome, Process, Sent, Received, Reason, ColumnCount };

    ContactModel(const BehaviourFeed& feed, QObject* parent);

    void catchUp();
    /// Of either kind of row. Null for an index that is not valid.
    [[nodiscard]] const Contact* contactAt(const QModelIndex& cell) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override;
    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textOf(const Contact& contact, int column) const;
    static QString textOf(const HttpRequest& request, int column);

    const BehaviourFeed& m_feed;
    /// For each contact that the views have been told of, how many of its requests they know.
    std::vector<int> m_announced;
};

} // namespace mayfly::ui
