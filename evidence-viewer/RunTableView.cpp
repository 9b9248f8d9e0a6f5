#include "evidence-viewer/RunTableView.h"

#include "evidence-viewer/RunColumns.h"

#include <QHeaderView>
#include <QScrollBar>

namespace mayfly::viewer {

RunTableView::RunTableView()
    : m_model(new RunModel(this))
{
    setObjectName("runList");
    setAccessibleName(tr("Runs"));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionsClickable(false);
    // Otherwise it goes through every selected row each time that it is drawn.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(m_model, this));

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_presenting)
            emit selectedRunsChanged();
    });
}

void RunTableView::present(Inquiry inquiry, std::vector<int64_t> keys)
{
    const std::vector<int64_t> selected = selectedKeys();
    const bool sameKeys = inquiry.catalogue == m_model->inquiry().catalogue;
    const QPersistentModelIndex top = m_model->index(rowAt(0), 0);
    const bool followsNewest = top.row() <= 0;

    m_presenting = true;
    m_model->present(std::move(inquiry), std::move(keys));
    if (sameKeys && selected.size() == 1 && !selectionModel()->hasSelection())
        selectRun(selected.front());
    m_presenting = false;

    if (top.isValid() && !followsNewest) {
        updateGeometries();
        verticalScrollBar()->setValue(top.row());
    }
    if (selectedKeys() != selected)
        emit selectedRunsChanged();
}

bool RunTableView::selectRun(int64_t key)
{
    const auto row = m_model->rowOf(key);
    if (row) {
        selectionModel()->setCurrentIndex(m_model->index(*row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(currentIndex(), PositionAtCenter);
    }
    return row.has_value();
}

std::vector<int64_t> RunTableView::selectedKeys() const
{
    std::vector<int64_t> keys;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            keys.push_back(m_model->keyAt(row));
    }
    std::sort(keys.begin(), keys.end(), std::greater());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

const runs::Listed* RunTableView::selectedRun() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.size() == 1 && selection.first().height() == 1 ? m_model->runAt(selection.first().top())
                                                                    : nullptr;
}

void RunTableView::resizeEvent(QResizeEvent* event)
{
    using enum RunColumns::Column;
    // In letters, the most needed first.
    constexpr std::array<std::pair<RunColumns::Column, int>, RunColumns::Count> widths{{{Received, 18},
                                                                                        {Status, 16},
                                                                                        {Tool, 16},
                                                                                        {Finding, 13},
                                                                                        {Content, 11},
                                                                                        {Policy, 15},
                                                                                        {Tenant, 11},
                                                                                        {Summary, 30}}};
    const int letter = fontMetrics().horizontalAdvance(u'0');
    int left = viewport()->width();
    for (const auto& [column, letters] : widths) {
        left -= letters * letter;
        setColumnHidden(column, left < 0 && column > Tool);
        setColumnWidth(column, letters * letter);
    }
    const RunColumns::Column widest = isColumnHidden(Summary) ? Tool : Summary;
    const int spare = viewport()->width() - horizontalHeader()->length();
    const int forTool = widest == Tool ? 0 : spare / 6;
    setColumnWidth(Tool, columnWidth(Tool) + forTool);
    setColumnWidth(widest, columnWidth(widest) + spare - forTool);
    QTableView::resizeEvent(event);
}

} // namespace mayfly::viewer
