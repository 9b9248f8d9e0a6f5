#include "ui/OutputPane.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace mayfly::ui {

OutputPane::OutputPane()
    : m_wanted(make<QLineEdit>("findText", tr("Text to find in the output")))
{
    m_wanted->setPlaceholderText(tr("Find"));
    findNext->setIconText(tr("Next"));
    findPrevious->setIconText(tr("Previous"));
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins(8, 6, 8, 6);
    row->addWidget(m_wanted, 1);
    row->addWidget(buttonFor(findPrevious));
    row->addWidget(buttonFor(findNext));
    row->addWidget(m_matches, 1);

    QLabel* omitted = plainLabel("omitted", {}, Emphasis::Muted);
    omitted->setContentsMargins(8, 4, 8, 4);
    omitted->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(omitted);
    column->addWidget(m_view, 1);
    column->addWidget(m_bar);
    omitted->hide();
    m_bar->hide();
    setFocusProxy(m_view);

    connect(m_view, &OutputView::linesOmitted, omitted, [omitted](qint64 count) {
        omitted->setText(tr("%Ln earlier line(s) are not shown or searched. The saved output has them all.",
                            nullptr, asCount(count)));
        omitted->setVisible(count > 0);
    });
    connect(find, &QAction::triggered, this, [this] {
        m_bar->show();
        m_wanted->setFocus();
        m_wanted->selectAll();
    });
    connect(m_wanted, &QLineEdit::textChanged, this, [this] { search(Direction::FromHere); });
    connect(m_wanted, &QLineEdit::returnPressed, findNext, &QAction::trigger);
    connect(findNext, &QAction::triggered, this, [this] { search(Direction::Forward); });
    connect(findPrevious, &QAction::triggered, this, [this] { search(Direction::Backward); });
}

void OutputPane::search(Direction direction)
{
    const QString wanted = m_wanted->text();
    QTextCursor from = m_view->textCursor();
    if (direction == Direction::FromHere)
        from.setPosition(from.selectionStart());
    const bool backward = direction == Direction::Backward;
    const auto flags = backward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor match = m_view->document()->find(wanted, from, flags);
    const bool wraps = match.isNull();
    if (wraps) {
        QTextCursor edge(m_view->document());
        edge.movePosition(backward ? QTextCursor::End : QTextCursor::Start);
        match = m_view->document()->find(wanted, edge, flags);
    }
    from.clearSelection();
    m_view->setTextCursor(match.isNull() ? from : match);
    m_matches->setText(wanted.isEmpty() ? QString()
                       : match.isNull() ? tr("No match")
                                        : tr("On line %1").arg(locale().toString(m_view->lineOf(match))));
}

void OutputPane::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Cancel) || m_bar->isHidden())
        return QWidget::keyPressEvent(event);
    m_wanted->clear();
    m_view->setFocus();
    m_bar->hide();
}

} // namespace mayfly::ui
