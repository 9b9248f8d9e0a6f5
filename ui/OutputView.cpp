#include "ui/OutputView.h"

#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace mayfly::ui {
namespace {

constexpr int batchIntervalMs = 30;
constexpr size_t linesPerBatch = 400;
constexpr size_t bytesPerBatch = 16 * kib;
constexpr int isStderr = QTextFormat::UserProperty;

} // namespace

OutputView::OutputView()
{
    setObjectName("output");
    setAccessibleName(tr("The tool's output"));
    makeFitForRawText(this);
    setMaximumBlockCount(OutputBacklog::mostLines);

    m_margin->installEventFilter(this);
    fitMargin();
    connect(this, &QPlainTextEdit::updateRequest, m_margin, [this] { m_margin->update(); });
    connect(&m_batchTimer, &QTimer::timeout, this, &OutputView::showBatch);
    // The end moves when lines are laid out, which is later than when they are added.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &OutputView::keepToEnd,
            Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int position) {
        if (!m_scrollingItself)
            m_atEnd = position == verticalScrollBar()->maximum();
    });
}

void OutputView::follow(std::shared_ptr<OutputBacklog> backlog)
{
    clear();
    m_backlog = std::move(backlog);
    m_lastLine.reset();
    m_finished = false;
    m_atEnd = true;
    m_batchTimer.start(batchIntervalMs);
    emit linesOmitted(0);
}

void OutputView::finish()
{
    m_finished = true;
    showBatch();
}

void OutputView::showBatch()
{
    const std::vector<OutputBacklog::Piece> pieces = m_backlog->take(linesPerBatch, bytesPerBatch);
    if (pieces.empty()) {
        if (m_finished)
            m_batchTimer.stop();
        return;
    }
    const QScopedValueRollback notTheUser(m_scrollingItself, true);
    // What is shown is always an unbroken stretch of the output.
    if (m_lastLine && pieces.front().line > *m_lastLine + 1) {
        clear();
        m_lastLine.reset();
    }
    append(pieces);
    keepToEnd();
    emit linesOmitted(pieces.back().line + 1 - blockCount());
}

void OutputView::keepToEnd()
{
    const QScopedValueRollback notTheUser(m_scrollingItself, true);
    if (m_atEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void OutputView::append(const std::vector<OutputBacklog::Piece>& pieces)
{
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (const OutputBacklog::Piece& piece : pieces) {
        QTextCharFormat format;
        format.setProperty(isStderr, piece.stream == Stream::Stderr);
        if (!m_lastLine)
            end.setBlockCharFormat(format);
        else if (piece.line != *m_lastLine)
            end.insertBlock({}, format);
        end.insertText(shownLines(piece.text));
        m_lastLine = piece.line;
    }
    end.endEditBlock();
}

QList<QRectF> OutputView::visibleStderrLines() const
{
    QList<QRectF> lines;
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && m_lastLine; block = block.next()) {
        QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        // The last block's area takes in the document's margin.
        if (!block.next().isValid())
            area.adjust(0, 0, 0, -document()->documentMargin());
        if (block.charFormat().boolProperty(isStderr))
            lines.append(area);
    }
    return lines;
}

void OutputView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    for (const QRectF& line : visibleStderrLines())
        painter.fillRect(QRectF(0, line.top(), width(), line.height()), theme::wash(Tone::Caution));
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

void OutputView::paintMargin()
{
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), theme::colour(Colour::Surface));
    painter.setFont(font());
    painter.setPen(theme::colour(Tone::Caution));
    for (const QRectF& line : visibleStderrLines()) {
        const QRectF beside(0, line.top(), m_margin->width(), line.height());
        painter.fillRect(beside, theme::wash(Tone::Caution));
        painter.drawText(beside, Qt::AlignHCenter | Qt::AlignTop, tr("stderr"));
    }
    painter.setPen(theme::colour(Colour::Border));
    painter.drawLine(m_margin->rect().topRight(), m_margin->rect().bottomRight());
}

void OutputView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitMargin();
}

void OutputView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitMargin();
}

void OutputView::fitMargin()
{
    m_margin->resize(fontMetrics().horizontalAdvance(tr("stderr")) + 16, height());
    setViewportMargins(m_margin->width(), 0, 0, 0);
}

qint64 OutputView::lineOf(const QTextCursor& cursor) const
{
    return m_lastLine.value_or(0) + 2 - blockCount() + cursor.blockNumber();
}

bool OutputView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_margin || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintMargin();
    return true;
}

} // namespace mayfly::ui
