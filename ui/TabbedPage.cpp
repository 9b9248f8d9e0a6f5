#include "ui/TabbedPage.h"

#include "ui/Controls.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace mayfly::ui {

TabbedPage::TabbedPage(const char* tabsName, const QString& spokenName)
    : m_tabs(make<QTabWidget>(tabsName, spokenName))
{
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Page::commandsChanged);
}

QAction* TabbedPage::addTab(Page* tab, const char* command, const QString& title)
{
    const int index = m_tabs->addTab(tab, title);
    m_turnTo << makeAction(this, command, title, {QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + index))});
    connect(m_turnTo.last(), &QAction::triggered, this, [this, index] { m_tabs->setCurrentIndex(index); });
    connect(tab, &Page::commandsChanged, this, &Page::commandsChanged);
    return m_turnTo.last();
}

const Page* TabbedPage::tabAt(int index) const
{
    return static_cast<const Page*>(m_tabs->widget(index));
}

Page::Commands TabbedPage::commands() const
{
    return tabAt(m_tabs->currentIndex())->commands() + Commands{m_turnTo};
}

QString TabbedPage::workInProgress() const
{
    QStringList sentences;
    for (int index = 0; index < m_tabs->count(); ++index)
        sentences << tabAt(index)->workInProgress();
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace mayfly::ui
