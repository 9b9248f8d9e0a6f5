#include "ui/FactSheet.h"

#include "ui/Controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace mayfly::ui {
namespace {

constexpr int widestLabel = 420;

enum FactColumn { LabelColumn, TextColumn, CopyColumn, PivotColumn, FactColumns };

std::string hiddenIn(const QTreeWidgetItem* row, FactColumn column)
{
    return row->data(column, Qt::UserRole).toByteArray().toStdString();
}

} // namespace

FactSheet::FactSheet(const char* name, const QString& spokenName)
{
    setObjectName(QLatin1String(name));
    setAccessibleName(spokenName);
    setColumnCount(FactColumns);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    for (const int button : {CopyColumn, PivotColumn})
        setColumnWidth(button, 28);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row, int column) {
        if (!row->icon(column).isNull() && column >= CopyColumn)
            column == CopyColumn ? copy(row) : pivot(row);
    });
}

void FactSheet::present(const FactLines& lines)
{
    clear();
    addLines(invisibleRootItem(), lines);
    setRootIsDecorated(!std::ranges::all_of(lines, &FactLines::empty, &FactLine::details));
    resizeColumnToContents(LabelColumn);
    setColumnWidth(LabelColumn, std::min(columnWidth(LabelColumn) + 24, widestLabel));
}

void FactSheet::present(const RunResult& result)
{
    present({Facts::ofRun(result), Facts::ofCleanup(result)});
}

void FactSheet::present(const Policy& policy)
{
    present(Facts::ofPolicy(policy));
}

void FactSheet::addLines(QTreeWidgetItem* parent, const FactLines& lines)
{
    QFont bold = font();
    bold.setBold(true);
    for (const FactLine& line : lines) {
        auto* row = new QTreeWidgetItem(parent, {line.label, line.text});
        for (const int column : {LabelColumn, TextColumn})
            row->setToolTip(column, plainToolTip(row->text(column)));
        if (line.tone)
            row->setIcon(LabelColumn, theme::icon(*line.tone));
        if (!line.whole.empty()) {
            row->setData(CopyColumn, Qt::UserRole, QByteArray::fromStdString(line.whole));
            row->setIcon(CopyColumn, theme::icon("copy", Colour::Muted));
            row->setToolTip(CopyColumn, plainToolTip(tr("Copy %1").arg(shown(line.whole))));
        }
        if (!line.pivot.empty()) {
            row->setData(PivotColumn, Qt::UserRole, QByteArray::fromStdString(line.pivot));
            row->setIcon(PivotColumn, theme::icon("search", Colour::Muted));
            row->setToolTip(PivotColumn, tr("Find all runs with this"));
        }
        if (!line.details.empty()) {
            row->setFont(LabelColumn, bold);
            addLines(row, line.details);
            row->setExpanded(true);
        }
    }
}

void FactSheet::keyPressEvent(QKeyEvent* event)
{
    if (currentItem() && event->matches(QKeySequence::Copy))
        copy(currentItem());
    else if (currentItem() && event->matches(QKeySequence::InsertParagraphSeparator))
        pivot(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void FactSheet::contextMenuEvent(QContextMenuEvent* event)
{
    if (!currentItem())
        return;
    auto* menu = make<QMenu>("factMenu", tr("Commands for this fact"), this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The rows may be replaced while it is open.
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, menu, &QWidget::close);
    menu->addAction(tr("Copy"), this, [this] { copy(currentItem()); });
    if (!hiddenIn(currentItem(), PivotColumn).empty())
        menu->addAction(tr("Find All Runs with This"), this, [this] { pivot(currentItem()); });
    menu->popup(event->globalPos());
}

void FactSheet::copy(const QTreeWidgetItem* row)
{
    const std::string whole = hiddenIn(row, CopyColumn);
    QGuiApplication::clipboard()->setText(whole.empty() ? row->text(TextColumn) : shown(whole));
    QToolTip::showText(viewport()->mapToGlobal(visualItemRect(row).topRight()), tr("Copied"), this);
}

void FactSheet::pivot(const QTreeWidgetItem* row)
{
    if (const std::string field = hiddenIn(row, PivotColumn); !field.empty())
        emit pivotWanted(field, hiddenIn(row, CopyColumn));
}

} // namespace mayfly::ui
