#include "ui/ExchangeView.h"

#include "ui/BytesView.h"
#include "ui/StateWords.h"
#include "ui/Tables.h"

namespace mayfly::ui {

class ExchangeView::Lines : public QAbstractTableModel {
public:
    enum Column { Time, Speaker, Text, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void replace(std::shared_ptr<const mcp::Exchange> exchange)
    {
        beginResetModel();
        m_exchange = std::move(exchange);
        endResetModel();
    }

    [[nodiscard]] const mcp::Line& lineAt(const QModelIndex& cell) const
    {
        return m_exchange->lines.at(cell.row());
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !m_exchange ? 0 : static_cast<int>(m_exchange->lines.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{ExchangeView::tr("Time"), ExchangeView::tr("From"), ExchangeView::tr("Line")}
            .value(column);
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override
    {
        constexpr size_t mostInARow = 300;
        if (!cell.isValid() || role != Qt::DisplayRole)
            return {};
        const mcp::Line& line = lineAt(cell);
        if (cell.column() == Time)
            return briefly(Milliseconds(line.atMs));
        if (cell.column() == Text)
            return shown(std::string_view(line.text).substr(0, mostInARow));
        return line.kind == mcp::LineKind::Sent       ? ExchangeView::tr("Mayfly")
               : line.kind == mcp::LineKind::Received ? ExchangeView::tr("Server")
                                                      : ExchangeView::tr("Server, stray");
    }

private:
    std::shared_ptr<const mcp::Exchange> m_exchange;
};

ExchangeView::ExchangeView()
    : m_lines(new Lines(this))
    , m_table(makeTable("exchange", tr("Lines of the exchange"), m_lines, {10, 15}))
    , m_bytes(new BytesView("exchangeLine", tr("The chosen line")))
{
    m_table->setFrameShape(NoFrame);
    addWidget(m_table);
    addWidget(m_bytes);
    setChildrenCollapsible(false);
    setSizes({3000, 2000});
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& cell) {
                if (cell.isValid())
                    m_bytes->present(m_lines->lineAt(cell).text);
            });
}

void ExchangeView::present(std::shared_ptr<const mcp::Exchange> exchange)
{
    m_bytes->clear();
    m_lines->replace(std::move(exchange));
    m_table->setCurrentIndex(m_lines->index(m_lines->rowCount({}) - 1, 0));
}

} // namespace mayfly::ui
