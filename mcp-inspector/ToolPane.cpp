#include "mcp-inspector/ToolPane.h"

#include "base/Sha256.h"
#include "mcp-inspector/ArgumentForm.h"
#include "mcp/Hidden.h"
#include "ui/Controls.h"
#include "ui/Layouts.h"

#include <QHeaderView>
#include <QTabWidget>
#include <QTreeWidget>

namespace mayfly::inspector {
namespace {

QString remarksOn(const Entry& entry)
{
    QStringList remarks;
    if (entry.hiddenCharacters > 0)
        remarks << ToolPane::tr("Hidden characters");
    if (entry.differsFromPin)
        remarks << ToolPane::tr("Not as pinned");
    if (entry.profile.claimsReadOnly)
        remarks << ToolPane::tr("Claims read-only");
    if (entry.profile.claimsClosedWorld)
        remarks << ToolPane::tr("Claims closed world");
    return remarks.join(" · ");
}

QTreeWidgetItem* rowFor(const Entry& entry)
{
    constexpr size_t longestName = 200;
    const QString name = QString::fromStdString(mcp::revealed(entry.tool.name.substr(0, longestName)));
    auto* row = new QTreeWidgetItem({name.simplified(), remarksOn(entry)});
    row->setToolTip(0, ui::plainToolTip(row->text(0)));
    row->setToolTip(1, ui::plainToolTip(row->text(1)));
    if (entry.hiddenCharacters > 0 || entry.differsFromPin)
        row->setIcon(1, ui::theme::icon(entry.hiddenCharacters > 0 ? ui::Tone::Danger : ui::Tone::Caution));
    return row;
}

} // namespace

ToolPane::ToolPane(QAction* call)
    : QSplitter(Qt::Vertical)
    , m_call(call)
    , m_list(ui::make<QTreeWidget>("serverTools", tr("The server's tools")))
{
    setObjectName("toolPane");
    setChildrenCollapsible(false);
    m_list->setHeaderLabels({tr("Tool"), tr("Remarks")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->resizeSection(0, 24 * fontMetrics().averageCharWidth());
    addWidget(m_list);
    addWidget(makeCloseUp());
    setSizes({1000, 2600});
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ToolPane::showChoice);
}

QWidget* ToolPane::makeCloseUp()
{
    auto* forms = new QVBoxLayout(m_sheet);
    forms->setContentsMargins({});
    forms->setAlignment(Qt::AlignTop);
    m_description->setPlaceholderText(tr("It has no description."));
    auto* use = ui::make<QSplitter>("toolHalves", QString(), Qt::Vertical);
    use->setChildrenCollapsible(false);
    use->addWidget(m_description);
    use->addWidget(ui::scrolling("argumentSheet", tr("The arguments"), m_sheet));
    use->setSizes({1000, 2200});

    auto* sides = ui::make<QTabWidget>("toolSides", tr("Sides of the tool"));
    sides->addTab(use, tr("Description and Arguments"));
    sides->addTab(m_definition, tr("Definition"));
    auto* closeUp = new QWidget;
    auto* column = new QVBoxLayout(closeUp);
    column->setContentsMargins({});
    column->addWidget(sides, 1);
    column->addWidget(ui::primaryButtonFor(m_call), 0, Qt::AlignRight);
    return closeUp;
}

void ToolPane::present(std::vector<Entry> entries)
{
    const std::string wanted = hasChoice() ? chosen()->tool.name : "";
    m_list->clear();
    m_entries = std::move(entries);
    QList<QTreeWidgetItem*> rows;
    int current = 0;
    std::map<std::string, ArgumentForm*> kept;
    for (const Entry& entry : m_entries) {
        if (entry.tool.name == wanted)
            current = static_cast<int>(rows.size());
        rows << rowFor(entry);
        kept.insert(m_forms.extract(entry.tool.definition));
    }
    for (const auto& [definition, form] : std::exchange(m_forms, std::move(kept)))
        delete form;
    m_list->addTopLevelItems(rows);
    m_list->setCurrentItem(rows.value(current));
}

void ToolPane::markAsPinned()
{
    std::vector<Entry> entries = m_entries;
    for (Entry& entry : entries)
        entry.differsFromPin = false;
    present(std::move(entries));
}

const Entry* ToolPane::chosen() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 ? nullptr : &m_entries.at(row);
}

void ToolPane::showChoice()
{
    const Entry* entry = chosen();
    for (const auto& [definition, form] : m_forms)
        form->hide();
    m_description->present({{{}, entry ? entry->profile.description : ""}});
    m_definition->present(entry ? entry->definition : ui::RevealedText::Passages());
    if (entry) {
        ArgumentForm*& form = m_forms[entry->tool.definition];
        if (!form) {
            m_sheet->layout()->addWidget(form = new ArgumentForm(entry->parameters));
            connect(form, &ArgumentForm::submitted, m_call, &QAction::trigger);
        }
        form->show();
    }
    emit choiceChanged();
}

Result<McpCall> ToolPane::call() const
{
    const mcp::Tool& tool = chosen()->tool;
    return McpCall{tool.name, TRY(m_forms.at(tool.definition)->arguments()), sha256Hex(tool.definition)};
}

} // namespace mayfly::inspector
