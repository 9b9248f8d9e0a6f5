#include "ui/StateMap.h"

#include "base/Text.h"

#include <cmath>

namespace mayfly::ui {
namespace {

constexpr double railLane = 0.5;

struct Siding {
    std::optional<RunState> state;
    /// It lies `offset` steps after this state of the main path.
    RunState beside;
    double offset;
    double lane;
};

constexpr auto sidings = std::to_array<Siding>({
    {RunState::Rejected, RunState::Validated, 0, -1},
    {RunState::ProvisionFailed, RunState::Provisioning, 0.5, -1},
    {RunState::TimedOut, RunState::Running, 0.5, -1},
    {RunState::LimitExceeded, RunState::Running, 0.5, 1},
    {RunState::Cancelled, RunState::ValidatingOutput, 0, 1},
    {RunState::Interrupted, RunState::Cleaning, 0, 1},
    {RunState::CleanupFailed, RunState::VerifyingCleanup, 0, -1},
    {RunState::Quarantined, RunState::VerifyingCleanup, 1, -1},
    {RunState::Succeeded, RunState::VerifyingCleanup, 1, 0},
    {RunState::Failed, RunState::VerifyingCleanup, 1, 1},
    {std::nullopt, RunState::VerifyingCleanup, 0, 1},
});

bool followsEveryStep(RunState state)
{
    return std::ranges::all_of(mainPath(), [state](RunState step) { return isLegal({step, state}); });
}

/// Such a state is passed on the way to teardown, and comes again as the final status.
bool cutsShort(RunState state)
{
    return !contains(mainPath(), state) && std::ranges::any_of(mainPath(), [state](RunState step) {
        return isLegal({state, step});
    });
}

/// From inside one box to inside the other, the simplest first.
std::vector<QPolygonF> routesBetween(QPointF from, QPointF to)
{
    const double span = std::abs(to.x() - from.x());
    const double middle = (from.x() + to.x()) / 2;
    if (span < 1)
        return {{{middle, from.y()}, {middle, to.y()}}};

    // Off centre, so that arrows into a box keep clear of those out of it.
    const double lean = std::copysign(0.22, to.x() - from.x());
    const QPointF start = from + QPointF(lean, 0);
    const QPointF end = to - QPointF(lean, 0);
    // A longer bridge is higher, so that none crosses another.
    const double bridge = std::min(from.y(), to.y()) - 0.46 - 0.022 * span;
    return {
        from.y() == to.y() ? QPolygonF{from, to}
        : from.y() == 0    ? QPolygonF{start, {start.x(), to.y()}, to}
                           : QPolygonF{from, {end.x(), from.y()}, end},
        {start, {start.x(), bridge}, {to.x(), bridge}, to},
        {from, {middle, from.y()}, {middle, to.y()}, to},
    };
}

/// Where a level or upright line from inside the box towards `outside` leaves it.
QPointF edgeTowards(const QRectF& box, QPointF outside)
{
    return {std::clamp(outside.x(), box.left(), box.right()),
            std::clamp(outside.y(), box.top(), box.bottom())};
}

} // namespace

StateMap::StateMap(QSizeF boxSize)
{
    const auto addBox = [&](std::optional<RunState> state, QPointF centre) {
        m_boxes.push_back({state, {centre - QPointF(boxSize.width(), boxSize.height()) / 2, boxSize}});
    };
    for (const RunState step : mainPath())
        addBox(step, {static_cast<double>(m_boxes.size()), 0});
    for (const Siding& siding : sidings)
        addBox(siding.state, {static_cast<double>(boxOf(siding.beside)) + siding.offset, siding.lane});

    for (const Transition step : transitions()) {
        const bool isFinal = step.from == mainPath().back() && cutsShort(step.to);
        if (isFinal)
            addArrow(step, boxOf(std::nullopt), false);
        if (!isFinal || followsEveryStep(step.to))
            addArrow(step, boxOf(step.to), followsEveryStep(step.to));
    }
}

std::vector<size_t> StateMap::boxesAlong(const std::vector<RunState>& path) const
{
    std::vector<size_t> along;
    along.reserve(path.size());
    for (const RunState state : path)
        along.push_back(boxOf(state));
    if (path.size() > 1 && path.end()[-2] == mainPath().back() && cutsShort(path.back()))
        along.back() = boxOf(std::nullopt);
    return along;
}

QRectF StateMap::bounds()
{
    return {QPointF(-0.5, -1.72), QPointF(static_cast<double>(mainPath().size()) + 0.5, 1.46)};
}

QRectF StateMap::captionArea()
{
    return {QPointF(0, railLane + 0.06), QPointF(5.5, 1.46)};
}

size_t StateMap::boxOf(std::optional<RunState> state) const
{
    return std::ranges::find(m_boxes, state, &Box::state) - m_boxes.begin();
}

void StateMap::addArrow(Transition step, size_t to, bool byRail)
{
    Arrow& arrow = m_arrows.emplace_back(Arrow{step, boxOf(step.from), to});
    arrow.implied = byRail && !contains(mainPath(), step.from);
    const QRectF source = m_boxes.at(arrow.from).area;
    const QRectF target = m_boxes.at(to).area;
    // Rounded, since lanes and half steps are compared exactly.
    const QPointF start = QPointF((source.center() * 2).toPoint()) / 2;
    const QPointF end = QPointF((target.center() * 2).toPoint()) / 2;
    const QPolygonF rail{start, {start.x(), railLane}, {end.x(), railLane}, end};
    for (QPolygonF& route : byRail ? std::vector{rail} : routesBetween(start, end)) {
        if (isClear(route, arrow.from, to)) {
            route.first() = edgeTowards(source, route.at(1));
            route.last() = edgeTowards(target, route.at(route.size() - 2));
            arrow.route = route;
            return;
        }
    }
}

bool StateMap::isClear(const QPolygonF& route, size_t from, size_t to) const
{
    constexpr double margin = 0.01;
    for (qsizetype leg = 1; leg < route.size(); ++leg) {
        const QRectF swept =
            QRectF(route.at(leg - 1), route.at(leg)).normalized().adjusted(-margin, -margin, margin, margin);
        for (size_t box = 0; box < m_boxes.size(); ++box) {
            if (box != from && box != to && swept.intersects(m_boxes[box].area))
                return false;
        }
    }
    return true;
}

} // namespace mayfly::ui
