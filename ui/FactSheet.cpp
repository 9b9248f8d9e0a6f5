#include "ui/FactSheet.h"

#include "policy/Description.h"
#include "ui/Controls.h"
#include "ui/Theme.h"

namespace mayfly::ui {
namespace {

constexpr int widestLabel = 420;

QTreeWidgetItem* addFact(QTreeWidgetItem* section, const QString& label, const QString& fact,
                         const QIcon& shape = {})
{
    auto* row = new QTreeWidgetItem(section, {label, fact});
    row->setIcon(0, shape);
    for (const int column : {0, 1})
        row->setToolTip(column, plainToolTip(row->text(column)));
    return row;
}

} // namespace

FactSheet::FactSheet(const char* name, const QString& spokenName)
{
    setObjectName(QLatin1String(name));
    setAccessibleName(spokenName);
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
}

void FactSheet::present(const RunResult& result)
{
    clear();
    addRun(result);
    addCleanup(result);

    fitLabels();
}

void FactSheet::present(const Policy& policy)
{
    clear();
    for (const auto& [label, fact] : describe(policy))
        addFact(invisibleRootItem(), shown(label), shown(fact));
    fitLabels();
}

QTreeWidgetItem* FactSheet::addSection(const QString& title, const QString& summary)
{
    QTreeWidgetItem* section = addFact(invisibleRootItem(), title, summary);
    QFont bold = font();
    bold.setBold(true);
    section->setFont(0, bold);
    section->setExpanded(true);
    return section;
}

void FactSheet::addRun(const RunResult& result)
{
    QTreeWidgetItem* section = addSection(tr("Run"), shown(result.id));
    addFact(section, tr("Tool"),
            result.runtime ? tr("%1 (%2)").arg(shown(result.tool), shown(*result.runtime))
                           : shown(result.tool));
    if (result.policy)
        addFact(
            section, tr("Policy"),
            tr("%1, version %2").arg(shown(result.policy->name), QString::number(result.policy->version)));
    if (const Usage& used = result.usage; result.receipts.execution)
        addFact(section, tr("Used"),
                tr("%1 ms of CPU, %2 of memory, %3 of disk, %4 of output")
                    .arg(locale().toString(qint64{used.cpuMs}), shown(sizeInWords(used.memoryBytes)),
                         shown(sizeInWords(used.diskBytes)), shown(sizeInWords(used.outputBytes))));
}

void FactSheet::addCleanup(const RunResult& result)
{
    const std::vector<ResourceCheck>& checks = result.cleanup.resources;
    const QString count = tr("%1 of %2 resources are gone")
                              .arg(std::ranges::count_if(checks, &ResourceCheck::absent))
                              .arg(checks.size());
    QTreeWidgetItem* section =
        addSection(tr("Cleanup"), !result.cleanup.absent ? tr("Not proven: %1").arg(count)
                                  : checks.empty()       ? tr("No VM was made")
                                                         : tr("Proven: %1").arg(count));
    for (const ResourceCheck& check : checks) {
        const QString resource = tr("%1 (%2)").arg(shown(nameOf(check.kind)), shown(check.role));
        if (check.absent)
            addFact(section, resource, tr("Gone: %1").arg(shown(check.method)), theme::icon(Tone::Good));
        else
            addFact(section, resource, tr("Survived: %1").arg(shown(joinFirst(check.foundAt, 3))),
                    theme::icon(Tone::Danger));
    }
}

void FactSheet::fitLabels()
{
    resizeColumnToContents(0);
    setColumnWidth(0, std::min(columnWidth(0) + 24, widestLabel));
}

} // namespace mayfly::ui
