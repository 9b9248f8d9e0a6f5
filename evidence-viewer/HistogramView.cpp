#include "evidence-viewer/HistogramView.h"

#include "base/Quantity.h"
#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QDateTime>
#include <QKeyEvent>
#include <QPainter>
#include <QTimeZone>

namespace mayfly::viewer {

HistogramView::HistogramView()
{
    setObjectName("histogram");
    setAccessibleName(tr("Runs over time"));
    setToolTip(ui::plainToolTip(tr("Click a bar, or drag across several, to see only those runs.")));
    setFixedHeight(fontMetrics().height() * 2 + 64);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void HistogramView::present(runs::Histogram histogram)
{
    const bool sameBars = histogram.start == m_histogram.start && histogram.step == m_histogram.step &&
                          histogram.bars.size() >= m_histogram.bars.size();
    m_histogram = std::move(histogram);
    mark(sameBars ? m_marked : std::nullopt);
}

QRectF HistogramView::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(10, line + 8, -10, -line - 6);
}

QRectF HistogramView::columnOf(int bar) const
{
    const QRectF area = plotArea();
    const double width = area.width() / barCount();
    return {area.left() + bar * width, area.top(), width, area.height()};
}

int HistogramView::barAt(double x) const
{
    return static_cast<int>((x - plotArea().left()) / plotArea().width() * barCount());
}

QString HistogramView::timeAt(runs::UnixTime moment) const
{
    const char* format = m_histogram.step >= 86'400 ? "" : m_histogram.step >= 60 ? "HH:mm" : "HH:mm:ss";
    return ui::shownDate(QDateTime::fromSecsSinceEpoch(moment, QTimeZone::utc()), QLatin1String(format));
}

QString HistogramView::describeMarked() const
{
    if (!m_marked)
        return barCount() == 0
                   ? QString()
                   : tr("Each bar is %1").arg(ui::worded(durationInWords(Seconds(m_histogram.step))));
    qlonglong count = 0;
    for (int bar = m_marked->first(); bar <= m_marked->last(); ++bar)
        count += m_histogram.bars.at(static_cast<size_t>(bar)).runs;
    const runs::Period period = m_histogram.periodOf(m_marked->first(), m_marked->last());
    return tr("%Ln run(s) in %1 from %2", nullptr, ui::asCount(count))
        .arg(ui::worded(durationInWords(Seconds(period.until - period.from))), timeAt(period.from));
}

void HistogramView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(ui::theme::colour(hasFocus() ? ui::Colour::Accent : ui::Colour::Border));
    painter.setBrush(ui::theme::colour(ui::Colour::Surface));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(ui::theme::colour(ui::Colour::Border));
    painter.drawLine(plotArea().bottomLeft(), plotArea().bottomRight());
    if (barCount() == 0)
        return;
    drawBars(painter);
    drawCaptions(painter);
}

void HistogramView::drawBars(QPainter& painter) const
{
    if (m_marked) {
        QColor faint = ui::theme::colour(ui::Colour::Accent);
        faint.setAlphaF(0.2F);
        painter.fillRect(columnOf(m_marked->first()).united(columnOf(m_marked->last())), faint);
    }
    const auto highest =
        static_cast<double>(std::ranges::max(m_histogram.bars, {}, &runs::Histogram::Bar::runs).runs);
    for (int number = 0; number < barCount(); ++number) {
        const runs::Histogram::Bar& bar = m_histogram.bars[static_cast<size_t>(number)];
        for (const auto& [count, meaning] :
             {std::pair{bar.runs, ui::Colour::Accent}, {bar.notPassed, ui::Colour::Caution}}) {
            if (count == 0)
                continue;
            QRectF shape = columnOf(number).adjusted(0, 0, -1, 0);
            // One run among thousands must still show.
            shape.setTop(shape.bottom() -
                         std::max(2.0, shape.height() * static_cast<double>(count) / highest));
            painter.fillRect(shape, ui::theme::colour(meaning));
        }
    }
}

void HistogramView::drawCaptions(QPainter& painter) const
{
    const QRectF words = QRectF(rect()).adjusted(10, 4, -10, -3);
    const runs::Period whole = m_histogram.periodOf(0, barCount() - 1);
    painter.setPen(ui::theme::colour(ui::Colour::Muted));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignBottom, timeAt(whole.from));
    painter.drawText(words, Qt::AlignRight | Qt::AlignBottom, tr("%1 UTC").arg(timeAt(whole.until)));
    if (!m_marked &&
        std::ranges::any_of(m_histogram.bars, [](const auto& bar) { return bar.notPassed > 0; })) {
        QRectF legend;
        painter.drawText(words, Qt::AlignRight | Qt::AlignTop, tr("Refused or not proven"), &legend);
        painter.fillRect(QRectF(legend.left() - 14, legend.center().y() - 4, 8, 8),
                         ui::theme::colour(ui::Colour::Caution));
    }
    painter.setPen(ui::theme::colour(m_marked ? ui::Colour::Text : ui::Colour::Muted));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignTop, describeMarked());
}

void HistogramView::mark(std::optional<Marked> marked)
{
    m_marked = marked;
    setAccessibleDescription(describeMarked());
    update();
}

void HistogramView::pointAt(int bar, bool extending)
{
    if (barCount() == 0)
        return;
    const int tip = std::clamp(bar, 0, barCount() - 1);
    mark(Marked{extending && m_marked ? m_marked->anchor : tip, tip});
}

void HistogramView::chooseMarked()
{
    if (m_marked)
        emit periodChosen(m_histogram.periodOf(m_marked->first(), m_marked->last()));
}

void HistogramView::mousePressEvent(QMouseEvent* event)
{
    pointAt(barAt(event->position().x()), false);
}

void HistogramView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(barAt(event->position().x()), event->buttons().testFlag(Qt::LeftButton));
}

void HistogramView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    pointAt(barAt(event->position().x()), true);
    chooseMarked();
}

void HistogramView::leaveEvent(QEvent*)
{
    mark(std::nullopt);
}

void HistogramView::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (direction != 0)
        pointAt(m_marked ? m_marked->tip + direction : barCount() - 1,
                event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        chooseMarked();
    else
        QWidget::keyPressEvent(event);
}

void HistogramView::focusOutEvent(QFocusEvent*)
{
    mark(std::nullopt);
}

} // namespace mayfly::viewer
