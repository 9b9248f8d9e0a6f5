#include "ui/Plot.h"

#include <QAreaSeries>
#include <QChart>
#include <QEvent>
#include <QLineSeries>
#include <QValueAxis>

namespace mayfly::ui {
namespace {

constexpr double plotPadding = 8;

/// More than a small chart has pixels for would only cost time. Each stretch keeps its highest point.
QList<QPointF> thinned(const QList<QPointF>& points)
{
    constexpr qsizetype mostPoints = 200;
    const qsizetype stride = (points.size() - 1) / mostPoints + 1;
    QList<QPointF> kept;
    for (qsizetype first = 0; first < points.size(); first += stride)
        kept << std::ranges::max(points.mid(first, stride), {}, &QPointF::y);
    if (stride > 1)
        kept << points.last();
    return kept;
}

} // namespace

Plot::Plot(const char* name, const QString& title)
    : m_chart(new QChart)
    , m_area(new QAreaSeries(new QLineSeries(m_chart)))
    , m_across(new QValueAxis)
    , m_up(new QValueAxis)
{
    setObjectName(QLatin1String(name));
    setAccessibleName(title);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setInteractive(false);
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setAutoFillBackground(false);
    setScene(new QGraphicsScene(this));
    m_chart->setBackgroundVisible(false);
    m_chart->legend()->hide();
    m_chart->hide();
    scene()->addItem(m_chart);
    for (QObject* part : std::initializer_list<QObject*>{m_area, m_across, m_up})
        part->setParent(m_chart);
}

void Plot::present(Content content)
{
    m_content = std::move(content);
    const QList<QPointF> points = thinned(m_content.points);
    double highest = m_content.limit.value_or(0);
    for (const QPointF& point : points)
        highest = std::max(highest, point.y());
    // Not before there is something to draw: five at once would stall the window as a run's tab opens.
    if (!points.isEmpty() && !m_chart->isVisible()) {
        m_chart->addSeries(m_area);
        m_chart->addAxis(m_across, Qt::AlignBottom);
        m_chart->addAxis(m_up, Qt::AlignLeft);
        for (QValueAxis* axis : {m_across, m_up}) {
            axis->hide();
            m_area->attachAxis(axis);
        }
        m_chart->show();
    }
    m_across->setRange(0, m_content.lastX);
    m_up->setRange(0, highest > 0 ? highest * 1.05 : 1);
    m_area->upperSeries()->replace(points);
    m_area->setVisible(!points.isEmpty());
    setAccessibleDescription(m_content.reading);
    restyle();
}

QSize Plot::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 32, fontMetrics().height() * 8};
}

QSize Plot::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 20, fontMetrics().height() * 4};
}

void Plot::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::StyleChange)
        restyle();
}

void Plot::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    setSceneRect(rect());
    m_chart->resize(size());
    restyle();
}

void Plot::restyle()
{
    QColor colour = m_content.tone ? theme::colour(*m_content.tone) : theme::colour(Colour::Accent);
    m_area->setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    colour.setAlphaF(0.2F);
    m_area->setBrush(colour);
    const double line = fontMetrics().height();
    const double below = height() >= 6 * line ? line + plotPadding / 2 : plotPadding;
    m_chart->setPlotArea(QRectF(rect()).adjusted(plotPadding, line + plotPadding, -plotPadding, -below));
    viewport()->update();
}

QRectF Plot::upright(double fromX, double toX) const
{
    const QRectF area = m_chart->plotArea();
    const double scale = area.width() / m_content.lastX;
    return {area.left() + fromX * scale, area.top(), (toX - fromX) * scale, area.height()};
}

void Plot::drawBackground(QPainter* painter, const QRectF&)
{
    painter->setPen(theme::colour(Colour::Border));
    painter->setBrush(theme::colour(Colour::Surface));
    painter->drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter->drawLine(m_chart->plotArea().bottomLeft(), m_chart->plotArea().bottomRight());
}

void Plot::drawForeground(QPainter* painter, const QRectF&)
{
    // Blanking a gap, rather than starting a series after each, keeps the cost the same however many there
    // are.
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (const Gap& gap : m_content.gaps) {
        painter->fillRect(upright(gap.from, gap.to), theme::colour(Colour::Surface));
        painter->fillRect(upright(gap.from, gap.to), QBrush(theme::colour(Colour::Border), Qt::BDiagPattern));
    }
    painter->setFont(font());
    drawMarks(*painter);
    drawWords(*painter);
}

void Plot::drawMarks(QPainter& painter) const
{
    const QRectF area = m_chart->plotArea();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    double limitY = area.top();
    double limitWordsEnd = area.left();
    if (m_content.limit) {
        limitY = area.bottom() - area.height() * *m_content.limit / m_up->max();
        painter.setPen(QPen(theme::colour(Colour::Danger), 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), limitY, area.right(), limitY));
        painter.drawText(QRectF(QPointF(area.left(), limitY), area.bottomRight()), tr("limit"));
        limitWordsEnd += painter.fontMetrics().horizontalAdvance(tr("limit") + u' ');
    }
    for (const Mark& mark : m_content.marks) {
        const double x = upright(mark.x, mark.x).left();
        painter.setPen(mark.tone ? theme::colour(*mark.tone) : theme::colour(Colour::Muted));
        const bool isFirst = &mark == &m_content.marks.front();
        painter.drawLine(QLineF(x, isFirst ? area.top() : area.bottom() - plotPadding, x, area.bottom()));
        if (!isFirst)
            continue;
        const double length = painter.fontMetrics().horizontalAdvance(mark.title) + 4;
        const double left = x - length > limitWordsEnd ? x - length : std::max(x + 4, limitWordsEnd);
        painter.drawText(QRectF(left, limitY, length, area.height()), mark.title);
    }
}

void Plot::drawWords(QPainter& painter) const
{
    const QRectF area = m_chart->plotArea();
    const QRectF footer(area.bottomLeft(), QPointF(area.right(), height()));
    painter.setPen(theme::colour(Colour::Muted));
    if (m_content.points.isEmpty())
        painter.drawText(area, Qt::AlignCenter, m_content.whenEmpty);
    if (footer.height() > fontMetrics().height()) {
        painter.drawText(footer, Qt::AlignVCenter | Qt::AlignLeft, m_content.firstCaption);
        painter.drawText(footer, Qt::AlignVCenter | Qt::AlignRight, m_content.lastCaption);
    }

    QRectF header(QPointF(area.left(), 2), area.topRight());
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(theme::colour(Colour::Text));
    painter.drawText(header, Qt::AlignVCenter | Qt::AlignLeft, accessibleName());
    header.setLeft(header.left() + painter.fontMetrics().horizontalAdvance(accessibleName() + u' '));
    painter.setFont(font());
    painter.setPen(m_content.tone ? theme::colour(*m_content.tone) : theme::colour(Colour::Muted));
    painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(m_content.reading, Qt::ElideRight, qRound(header.width())));
}

} // namespace mayfly::ui
