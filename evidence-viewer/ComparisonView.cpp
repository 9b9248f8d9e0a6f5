#include "evidence-viewer/ComparisonView.h"

#include "evidence-viewer/DossierTabs.h"
#include "evidence-viewer/OutputTab.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QHeaderView>
#include <QTreeWidget>

namespace mayfly::viewer {

ComparisonView::ComparisonView()
    : m_table(ui::make<QTreeWidget>("contrasts", tr("The two runs, fact by fact")))
    , m_onlyDifferences(
          ui::make<QCheckBox>("onlyDifferences", tr("Show only differences"), tr("Only differences")))
{
    setObjectName("comparison");
    setAccessibleName(tr("Two runs side by side"));
    m_table->setColumnCount(3);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setUniformRowHeights(true);
    m_table->setColumnWidth(0, fontMetrics().averageCharWidth() * 32);
    for (const int column : {1, 2})
        m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    addTab(m_behaviour, tr("Behaviour"));
    addTab(m_table, tr("Facts"));
    addPair(tr("Resources"), new ResourcesTab, new ResourcesTab);
    addPair(tr("Output"), new OutputTab, new OutputTab);
    setCornerWidget(m_onlyDifferences);
    m_onlyDifferences->hide();
    connect(m_onlyDifferences, &QCheckBox::toggled, this, &ComparisonView::list);
    connect(this, &QTabWidget::currentChanged, this,
            [this](int tab) { m_onlyDifferences->setVisible(widget(tab) == m_table); });
}

void ComparisonView::addPair(const QString& title, DossierTab* left, DossierTab* right)
{
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    m_pairs.push_back({left, right});
    addTab(both, title);
}

void ComparisonView::present(const std::array<SharedDossier, 2>& runs, std::vector<Contrast> contrasts,
                             Result<behaviour::Difference> difference)
{
    m_behaviour->present(std::move(difference), ui::shown(runs[0]->result.tool),
                         ui::shown(runs[1]->result.tool));
    m_table->setHeaderLabels({QString(), ui::shown(runs[0]->result.id), ui::shown(runs[1]->result.id)});
    for (const auto& [left, right] : m_pairs) {
        left->setDossier(runs[0]);
        right->setDossier(runs[1]);
    }
    m_contrasts = std::move(contrasts);
    list();
}

void ComparisonView::changeEvent(QEvent* event)
{
    QTabWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        list();
}

void ComparisonView::list()
{
    m_table->clear();
    addRows(m_table->invisibleRootItem(), m_contrasts);
}

void ComparisonView::addRows(QTreeWidgetItem* parent, const std::vector<Contrast>& rows)
{
    QFont bold = font();
    bold.setBold(true);
    for (const Contrast& contrast : rows) {
        if (!contrast.differs && m_onlyDifferences->isChecked())
            continue;
        auto* row = new QTreeWidgetItem(parent, {contrast.label, contrast.texts[0], contrast.texts[1]});
        const bool isSection = parent == m_table->invisibleRootItem();
        const bool marked = contrast.differs && (!isSection || contrast.texts[0] != contrast.texts[1]);
        for (const int column : {0, 1, 2}) {
            row->setToolTip(column, ui::plainToolTip(row->text(column)));
            if (marked)
                row->setBackground(column, ui::theme::wash(ui::Tone::Caution));
        }
        if (contrast.differs) {
            row->setIcon(0, ui::theme::icon("differs", ui::Colour::Caution));
            row->setData(0, Qt::AccessibleDescriptionRole, tr("Differs"));
        }
        if (isSection)
            row->setFont(0, bold);
        addRows(row, contrast.details);
        row->setExpanded(contrast.differs);
    }
}

} // namespace mayfly::viewer
