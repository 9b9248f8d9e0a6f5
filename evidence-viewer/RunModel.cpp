#include "evidence-viewer/RunModel.h"

#include "evidence-viewer/RunColumns.h"

#include <QTimer>

namespace mayfly::viewer {
namespace {

constexpr int rowsInPage = 16;
/// More than a tall screen shows. Older wishes are from rows that have scrolled by.
constexpr int mostWantedPages = 12;
constexpr size_t mostKeptRows = 1024;

} // namespace

void RunModel::present(Inquiry inquiry, std::vector<int64_t> keys)
{
    const bool isUpdate = inquiry.catalogue == m_inquiry.catalogue && inquiry.filter == m_inquiry.filter;
    m_inquiry = std::move(inquiry);
    if (!isUpdate) {
        beginResetModel();
        m_reading.abandon();
        m_wantedPages.clear();
        m_kept.clear();
        m_keys = std::move(keys);
        endResetModel();
        return;
    }
    moveTo(keys);
    for (auto& kept : m_kept)
        kept.second.fresh = false;
    announce(0, rowCount() - 1);
}

void RunModel::moveTo(const std::vector<int64_t>& keys)
{
    // Both fall, so at the first difference the higher key is in only one of them.
    for (int row = 0;;) {
        const auto [had, wanted] =
            std::mismatch(m_keys.begin() + row, m_keys.end(), keys.begin() + row, keys.end());
        row = static_cast<int>(had - m_keys.begin());
        const int64_t nextHad = had == m_keys.end() ? INT64_MIN : *had;
        const int64_t nextWanted = wanted == keys.end() ? INT64_MIN : *wanted;
        if (nextHad > nextWanted) {
            const auto end = std::lower_bound(had, m_keys.end(), nextWanted, std::greater());
            beginRemoveRows({}, row, row + static_cast<int>(end - had) - 1);
            m_keys.erase(had, end);
            endRemoveRows();
        } else if (nextWanted > nextHad) {
            const auto end = std::lower_bound(wanted, keys.end(), nextHad, std::greater());
            beginInsertRows({}, row, row + static_cast<int>(end - wanted) - 1);
            m_keys.insert(had, wanted, end);
            endInsertRows();
        } else {
            return;
        }
    }
}

std::optional<int> RunModel::rowOf(int64_t key) const
{
    const auto found = std::lower_bound(m_keys.begin(), m_keys.end(), key, std::greater());
    return found != m_keys.end() && *found == key ? std::optional(static_cast<int>(found - m_keys.begin()))
                                                  : std::nullopt;
}

const runs::Listed* RunModel::runAt(int row) const
{
    const auto found = m_kept.find(keyAt(row));
    if (found == m_kept.end() || !found->second.fresh) {
        if (m_wantedPages.isEmpty())
            QTimer::singleShot(0, this, &RunModel::readWantedPage);
        m_wantedPages.removeOne(row / rowsInPage);
        m_wantedPages.append(row / rowsInPage);
        if (m_wantedPages.size() > mostWantedPages)
            m_wantedPages.removeFirst();
    }
    return found == m_kept.end() ? nullptr : &found->second.run;
}

void RunModel::readWantedPage()
{
    if (m_reading.isBusy())
        return;
    std::vector<int64_t> keys;
    while (keys.empty() && !m_wantedPages.isEmpty()) {
        const int first = m_wantedPages.takeLast() * rowsInPage;
        for (int row = first; row < std::min(first + rowsInPage, rowCount()); ++row) {
            if (const auto found = m_kept.find(keyAt(row)); found == m_kept.end() || !found->second.fresh)
                keys.push_back(keyAt(row));
        }
    }
    if (keys.empty())
        return;
    m_reading.start([inquiry = m_inquiry, keys] { return inquiry.catalogue->read(inquiry.search, keys); },
                    [this, keys](Result<std::vector<runs::Listed>> rows) {
                        keep(keys, std::move(rows));
                        readWantedPage();
                    });
}

void RunModel::keep(const std::vector<int64_t>& keys, Result<std::vector<runs::Listed>> rows)
{
    if (m_kept.size() > mostKeptRows) {
        const int here = rowOf(keys.front()).value_or(0);
        std::erase_if(m_kept, [&](const auto& kept) {
            return std::abs(rowOf(kept.first).value_or(INT_MAX) - here) > rowsInPage * mostWantedPages;
        });
    }
    for (size_t at = 0; at < keys.size(); ++at) {
        const runs::Listed& run =
            (m_kept[keys[at]] = {rows ? std::move(rows->at(at))
                                      : runs::Listed{.unverified = rows.error().message}})
                .run;
        if (run.unverified)
            emit unverifiedSeen(run);
        if (const auto row = rowOf(keys[at]))
            announce(*row, *row);
    }
}

void RunModel::announce(int firstRow, int lastRow)
{
    if (firstRow <= lastRow)
        emit dataChanged(index(firstRow, 0), index(lastRow, columnCount() - 1));
}

int RunModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_keys.size());
}

int RunModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : RunColumns::Count;
}

QVariant RunModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    return RunColumns::cell(runAt(index.row()), static_cast<RunColumns::Column>(index.column()), role);
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return RunColumns::title(static_cast<RunColumns::Column>(section));
}

} // namespace mayfly::viewer
