#include "ui/ContactModel.h"

#include "base/Text.h"
#include "ui/Controls.h"

namespace mayfly::ui {

ContactModel::ContactModel(const BehaviourFeed& feed, QObject* parent)
    : QAbstractItemModel(parent)
    , m_feed(feed)
{
    connect(&feed, &BehaviourFeed::aboutToBeReplaced, this, [this] {
        beginResetModel();
        m_announced.clear();
        endResetModel();
    });
}

void ContactModel::catchUp()
{
    const std::vector<Contact>& contacts = m_feed.behaviour().traffic.contacts;
    const int count = static_cast<int>(contacts.size());
    if (count > rowCount({})) {
        beginInsertRows({}, rowCount({}), count - 1);
        m_announced.resize(count);
        endInsertRows();
    }
    for (int row = 0; row < count; ++row) {
        if (const int requests = static_cast<int>(contacts[row].requests.size());
            requests > m_announced[row]) {
            beginInsertRows(index(row, 0, {}), m_announced[row], requests - 1);
            m_announced[row] = requests;
            endInsertRows();
        }
    }
    if (count > 0)
        emit dataChanged(index(0, 0, {}), index(count - 1, ColumnCount - 1, {}));
}

/// The id of a request's index is its contact's row plus one, and that of a contact's is 0.
QModelIndex ContactModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
}

QModelIndex ContactModel::parent(const QModelIndex& child) const
{
    return index(static_cast<int>(child.internalId()) - 1, 0, {});
}

int ContactModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_announced.size());
    return parent.column() == 0 && parent.internalId() == 0 ? m_announced.at(parent.row()) : 0;
}

const Contact* ContactModel::contactAt(const QModelIndex& cell) const
{
    if (!cell.isValid())
        return nullptr;
    return &m_feed.behaviour().traffic.contacts.at(cell.internalId() == 0 ? cell.row()
                                                                          : cell.internalId() - 1);
}

QVariant ContactModel::headerData(int column, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Host and requests"), tr("Decision"), tr("Process"), tr("Sent"),
                       tr("Received"),          tr("Reason")}
        .value(column);
}

QVariant ContactModel::data(const QModelIndex& cell, int role) const
{
    const Contact* contact = contactAt(cell);
    const bool isRequest = cell.internalId() != 0;
    if (!contact || (isRequest && cell.row() >= std::ssize(contact->requests)))
        return {};
    const auto text = [&] {
        return isRequest ? textOf(contact->requests[cell.row()], cell.column())
                         : textOf(*contact, cell.column());
    };
    const std::optional<Concern> concern = m_feed.concernOf(*contact);
    if (role == Qt::DisplayRole)
        return text();
    if (role == Qt::ToolTipRole)
        return plainToolTip(breakable(text()));
    if (role == Qt::BackgroundRole)
        return washFor(concern);
    if (role == Qt::ForegroundRole && cell.column() > (isRequest ? Place : Process))
        return theme::colour(Colour::Muted);
    if (role == Qt::DecorationRole && !isRequest && cell.column() == Place)
        return concern ? labelOf(*concern).shape() : theme::icon("globe", Colour::Muted);
    if (role == Qt::DecorationRole && !isRequest && cell.column() == Outcome)
        return labelOf(contact->decision).shape();
    return {};
}

QString ContactModel::textOf(const Contact& contact, int column) const
{
    const bool carried = contact.bytesSent + contact.bytesReceived > 0;
    switch (column) {
    case Place:
        return placeOf(contact);
    case Outcome:
        return labelOf(contact.decision).word;
    case Process:
        return contact.process == 0 ? QString()
                                    : shown(m_feed.tree().nameOf(contact.process, m_feed.behaviour().trace));
    case Sent:
        return carried ? shownSize(contact.bytesSent) : QString();
    case Received:
        return carried ? shownSize(contact.bytesReceived) : QString();
    default:
        return shownAsSentence(contact.reason.value_or(""));
    }
}

QString ContactModel::textOf(const HttpRequest& request, int column)
{
    if (column == Place)
        return shown(request.method + ' ' + request.target);
    if (column == Outcome && request.refusal)
        return tr("Refused");
    if (column == Outcome)
        return request.status ? tr("Status %1").arg(*request.status) : tr("No answer");
    if (column == Reason && request.refusal)
        return shownAsSentence(*request.refusal);
    if (column == Reason && !request.secrets.empty())
        return tr("With the secret %1").arg(shown(join(request.secrets)));
    return {};
}

} // namespace mayfly::ui
