#pragma once

#include "records/Transitions.h"

#include <QPolygonF>
#include <QRectF>

#include <optional>

namespace mayfly::ui {

/// Where the lifecycle's states and transitions lie, on a grid whose x is the step of the main path and whose
/// y is the lane: 0 for the main path, and -1 or 1 for what branches from it. The arrows are those of the
/// engine's table, each on the simplest route that passes through no box.
class StateMap {
public:
    struct Box {
        /// Nothing for the box in which a run that was cut short takes its first cause as its final status.
        std::optional<RunState> state;
        QRectF area;
    };

    struct Arrow {
        Transition step;
        /// Positions in `boxes`.
        size_t from = 0;
        size_t to = 0;
        /// From edge to edge. Empty if every route is blocked.
        QPolygonF route;
        /// From a branch to a state that any state leads to. The caption says so, and it is drawn only when
        /// taken.
        bool implied = false;
    };

    /// `boxSize` is the part of its cell that a box fills.
    explicit StateMap(QSizeF boxSize);

    [[nodiscard]] const std::vector<Box>& boxes() const { return m_boxes; }
    [[nodiscard]] const std::vector<Arrow>& arrows() const { return m_arrows; }
    /// The position in `boxes` of each state of a path.
    [[nodiscard]] std::vector<size_t> boxesAlong(const std::vector<RunState>& path) const;

    static QRectF bounds();
    /// Free room beside the rail that leads from every step to CANCELLED and INTERRUPTED.
    static QRectF captionArea();

private:
    [[nodiscard]] size_t boxOf(std::optional<RunState> state) const;
    void addArrow(Transition step, size_t to, bool byRail);
    [[nodiscard]] bool isClear(const QPolygonF& route, size_t from, size_t to) const;

    std::vector<Box> m_boxes;
    std::vector<Arrow> m_arrows;
};

} // namespace mayfly::ui
