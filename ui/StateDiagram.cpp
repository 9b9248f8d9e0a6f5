#include "ui/StateDiagram.h"

#include "base/Text.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace mayfly::ui {
namespace {

/// The part of its cell that a box fills on the screen.
constexpr QSizeF boxOnScreen{0.87, 0.72};

const StateMap& stateMap(bool downwards)
{
    static const StateMap across(boxOnScreen);
    static const StateMap down(boxOnScreen.transposed());
    return downwards ? down : across;
}

/// For what a run did not pass through. A border's colour is lost on a projector.
QColor untakenColour()
{
    const QColor border = theme::colour(Colour::Border);
    return theme::scheme() == theme::Scheme::Dark ? border.lighter(135) : border.darker(120);
}

void drawArrow(QPainter& painter, QPolygonF route, const QColor& colour, double width)
{
    const QPointF tip = route.last();
    const QLineF lastLeg = QLineF(tip, route.at(route.size() - 2)).unitVector();
    const QPointF back = QPointF(lastLeg.dx(), lastLeg.dy()) * (4 + width);
    const QPointF aside = back.transposed() * 0.7;
    route.last() += back / 2;
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(route);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip + back + aside, tip + back - aside});
}

} // namespace

struct StateDiagram::Visit {
    /// Nothing for the final box of a run that was not cut short.
    std::optional<RunState> state;
    bool made = false;
    bool isLatest = false;
    /// Nothing for a state that has not been left, unless its clock is running.
    std::optional<Milliseconds> time;

    [[nodiscard]] QString title() const { return state ? titleOf(*state) : tr("First cause"); }
};

/// How the map lies in the widget.
struct StateDiagram::Frame {
    bool downwards = false;
    QTransform toScreen;
    QFont font;

    [[nodiscard]] const StateMap& map() const { return stateMap(downwards); }
};

StateDiagram::StateDiagram()
{
    setObjectName("stateDiagram");
    setAccessibleName(tr("States of the run"));
    connect(&m_clock, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void StateDiagram::setPath(const std::vector<StateChange>& path, bool live)
{
    m_states.clear();
    m_times.clear();
    QStringList titles;
    for (const StateChange& change : path) {
        m_states.push_back(change.state);
        m_times.push_back(parseTimestamp(change.at).value_or(WallTime()));
        titles << titleOf(change.state);
    }
    if (!live)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start(200ms);
    setAccessibleDescription(titles.join(", "));
    if (!live) // otherwise the clock draws it
        update();
}

QSizeF StateDiagram::cellSize(bool downwards) const
{
    const QFontMetricsF metrics(font());
    double widest = 0;
    for (const StateMap::Box& box : stateMap(downwards).boxes()) {
        const QString title = Visit{box.state}.title();
        for (const QString& line : downwards ? QStringList(title + "  " + briefly(888ms)) : title.split(u' '))
            widest = std::max(widest, metrics.horizontalAdvance(line));
    }
    return {(widest + (downwards ? 12 : 9)) / boxOnScreen.width(),
            (metrics.height() * (downwards ? 1 : 3) + 3) / boxOnScreen.height()};
}

QSize StateDiagram::sizeHint() const
{
    const QSizeF cell = cellSize(false);
    return QSizeF(cell.width() * StateMap::bounds().width(), cell.height() * StateMap::bounds().height())
        .toSize();
}

QSize StateDiagram::minimumSizeHint() const
{
    return {sizeHint().width() / 3, sizeHint().height() * 3 / 4};
}

StateDiagram::Frame StateDiagram::frame() const
{
    const auto fit = [this](bool downwards) {
        const QTransform turn = downwards ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
        const QRectF bounds = turn.mapRect(StateMap::bounds());
        const QSizeF wanted = cellSize(downwards);
        const QSizeF cell =
            QSizeF(width() / bounds.width(), height() / bounds.height()).boundedTo(wanted * 1.4);
        Frame fitted{downwards, turn, font()};
        fitted.toScreen *= QTransform::fromTranslate(-bounds.center().x(), -bounds.center().y()) *
                           QTransform::fromScale(cell.width(), cell.height()) *
                           QTransform::fromTranslate(width() / 2.0, height() / 2.0);
        const double scale = std::min(cell.width() / wanted.width(), cell.height() / wanted.height());
        fitted.font.setPointSizeF(font().pointSizeF() * std::clamp(scale, 0.3, 1.0));
        return fitted;
    };
    const Frame across = fit(false);
    const Frame down = fit(true);
    return down.font.pointSizeF() > across.font.pointSizeF() ? down : across;
}

std::vector<StateDiagram::Visit> StateDiagram::visits(const StateMap& map) const
{
    std::vector<Visit> all;
    for (const StateMap::Box& box : map.boxes())
        all.push_back({box.state});
    const std::vector<size_t> along = map.boxesAlong(m_states);
    for (size_t step = 0; step < along.size(); ++step) {
        Visit& visit = all.at(along[step]);
        visit = {m_states[step], true, step + 1 == along.size(), visit.time};
        if (!visit.isLatest || m_clock.isActive()) {
            const WallTime left = visit.isLatest ? std::chrono::system_clock::now() : m_times[step + 1];
            visit.time = visit.time.value_or(0ms) + std::chrono::round<Milliseconds>(left - m_times[step]);
        }
    }
    return all;
}

bool StateDiagram::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Frame laidOut = frame();
    QString meaning;
    for (const StateMap::Box& box : laidOut.map().boxes()) {
        if (laidOut.toScreen.mapRect(box.area).contains(help->pos()))
            meaning = box.state
                          ? meaningOf(*box.state)
                          : tr("Once its cleanup is proven, a run that was cut short ends with the first "
                               "cause as its status.");
    }
    QToolTip::showText(help->globalPos(), plainToolTip(meaning), this);
    return true;
}

void StateDiagram::paintEvent(QPaintEvent*)
{
    const Frame laidOut = frame();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(laidOut.font);
    painter.setPen(theme::colour(Colour::Muted));
    painter.drawText(laidOut.toScreen.mapRect(StateMap::captionArea()), Qt::TextWordWrap,
                     tr("Any live state can be cancelled or interrupted"));
    paintArrows(painter, laidOut);
    const std::vector<Visit> all = visits(laidOut.map());
    for (size_t box = 0; box < all.size(); ++box)
        paintBox(painter, laidOut, laidOut.toScreen.mapRect(laidOut.map().boxes()[box].area), all[box]);
}

void StateDiagram::paintArrows(QPainter& painter, const Frame& frame) const
{
    const std::vector<StateMap::Arrow>& arrows = frame.map().arrows();
    for (const StateMap::Arrow& arrow : arrows) {
        if (!arrow.implied)
            drawArrow(painter, frame.toScreen.map(arrow.route), untakenColour(), 1.4);
    }
    const std::vector<size_t> along = frame.map().boxesAlong(m_states);
    for (size_t step = 1; step < along.size(); ++step) {
        const auto taken = std::ranges::find_if(arrows, [&](const StateMap::Arrow& arrow) {
            return arrow.from == along[step - 1] && arrow.to == along[step];
        });
        const auto tone = toneOf(m_states[step]) ? toneOf(m_states[step]) : toneOf(m_states[step - 1]);
        if (taken != arrows.end())
            drawArrow(painter, frame.toScreen.map(taken->route),
                      tone ? theme::colour(*tone) : theme::colour(Colour::Accent), 2);
    }
}

void StateDiagram::paintBox(QPainter& painter, const Frame& frame, const QRectF& area, const Visit& visit)
{
    const std::optional<Tone> tone = visit.state ? toneOf(*visit.state) : std::nullopt;
    const QColor strong = tone ? theme::colour(*tone) : theme::colour(Colour::Accent);
    QColor fill = visit.made ? strong : theme::colour(Colour::Surface);
    fill.setAlphaF(visit.made && !visit.isLatest ? 0.12F : 1);
    const bool isStep = visit.state && contains(mainPath(), *visit.state);
    const double radius = isStep ? 4 : std::min(area.height() / 2, 14.0);
    painter.setPen(visit.made ? QPen(strong, 1.6)
                              : QPen(untakenColour(), 1.2, isStep ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);

    painter.setPen(theme::colour(visit.isLatest ? Colour::OnAccent
                                 : visit.made   ? Colour::Text
                                                : Colour::Muted));
    const QString time = visit.time ? briefly(*visit.time) : QString();
    if (frame.downwards) {
        const QRectF line = area.adjusted(6, 0, -6, 0);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignLeft, visit.title());
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, time);
    } else {
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip,
                         (visit.title() + u'\n' + time).trimmed());
    }
}

} // namespace mayfly::ui
