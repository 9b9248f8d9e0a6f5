#include "ui/BehaviourView.h"

#include "ui/FindingList.h"
#include "ui/Layouts.h"
#include "ui/TracePane.h"

#include <QKeyEvent>

namespace mayfly::ui {

BehaviourView::BehaviourView(const BehaviourFeed& feed)
    : m_feed(feed)
    , m_findings(new FindingList)
    , m_noFindings(new NoticeView("noFindings", NoticeView::Form::Line))
    , m_trace(new TracePane(feed))
{
    setObjectName("behaviour");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->setSpacing(4);
    column->addWidget(m_noFindings);
    column->addWidget(sharing({{m_findings, 1}, {m_trace, 2}}), 1);

    connect(m_findings, &FindingList::choiceChanged, this,
            [this] { m_trace->narrowTo(m_findings->chosen()); });
    connect(m_trace, &TracePane::wideningWanted, m_findings, &FindingList::clearSelection);
    connect(m_trace, &TracePane::contactWanted, this, &BehaviourView::contactWanted);
    connect(&feed, &BehaviourFeed::findingsChanged, this, &BehaviourView::showFindings);
    showFindings();
}

void BehaviourView::beginFiltering()
{
    m_findings->clearSelection();
    m_trace->beginFiltering();
}

void BehaviourView::showFindings()
{
    const Behaviour& known = m_feed.behaviour();
    m_findings->present(known.findings);
    m_findings->setVisible(!known.findings.empty());
    // Where nothing could be seen, a lack of findings is no news.
    m_noFindings->setVisible(known.findings.empty() &&
                             m_feed.standing() == BehaviourFeed::Standing::Recorded &&
                             known.trace.coverage != Coverage::NotTraced);
    m_noFindings->tell({{tr("No findings"), "info"},
                        tr("Nothing that Mayfly looks for was seen in this run. Another run may differ.")});
}

/// While the focus is in here, these two keys are not the page's.
bool BehaviourView::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!key->matches(QKeySequence::Find) && !key->matches(QKeySequence::Cancel))
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress && key->matches(QKeySequence::Find))
        beginFiltering();
    else if (event->type() == QEvent::KeyPress && m_findings->chosen())
        m_findings->clearSelection();
    else if (event->type() == QEvent::KeyPress)
        m_trace->clearFilter();
    event->accept();
    return true;
}

} // namespace mayfly::ui
