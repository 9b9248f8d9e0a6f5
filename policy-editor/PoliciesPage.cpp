#include "policy-editor/PoliciesPage.h"

#include "policy-editor/ImagesTab.h"
#include "policy-editor/PoliciesTab.h"

#include <QAction>

namespace mayfly::editor {

PoliciesPage::PoliciesPage(ui::Hub& hub)
    : TabbedPage("policyTabs", tr("Policies, keys and images"))
{
    setObjectName("policiesPage");
    const QAction* showPolicies = addTab(new PoliciesTab(hub), "showPolicies", tr("Policies"));

    connect(&hub, &ui::Hub::policyWanted, showPolicies, &QAction::trigger);
    addTab(new PoliciesTab(hub), "showPolicies", tr("Policies"));
    addTab(new ImagesTab(hub), "showImages", tr("Images"));

    connect(m_tabs, &QTabWidget::currentChanged, this, &Page::commandsChanged);
    connect(&hub, &ui::Hub::policyWanted, m_turnTo.first(), &QAction::trigger);
}

void PoliciesPage::addTab(ui::Page* tab, const char* command, const QString& title)
{
    const int index = m_tabs->addTab(tab, title);
    m_turnTo << ui::makeAction(this, command, title, {QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + index))});
    connect(m_turnTo.last(), &QAction::triggered, this, [this, index] { m_tabs->setCurrentIndex(index); });
    connect(tab, &Page::commandsChanged, this, &Page::commandsChanged);
}

const ui::Page* PoliciesPage::tabAt(int index) const
{
    return static_cast<const ui::Page*>(m_tabs->widget(index));
}

ui::Page::Commands PoliciesPage::commands() const
{
    return tabAt(m_tabs->currentIndex())->commands() + Commands{m_turnTo};
}

QString PoliciesPage::workInProgress() const
{
    QStringList sentences;
    for (int index = 0; index < m_tabs->count(); ++index)
        sentences << tabAt(index)->workInProgress();
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace mayfly::editor
