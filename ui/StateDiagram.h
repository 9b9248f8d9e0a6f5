#pragma once

#include "base/Time.h"
#include "records/RunResult.h"
#include "ui/StateMap.h"

#include <QTimer>
#include <QWidget>

namespace mayfly::ui {

/// The engine's transition table, with the path that one run took through it and its time in each state. It
/// reads from left to right, or downwards where that allows larger type. Its accessible description says the
/// path in words.
class StateDiagram : public QWidget {
    Q_OBJECT

public:
    StateDiagram();

    /// The time in the last state counts up while `live`. A replay gives the first part of a finished path.
    void setPath(const std::vector<StateChange>& path, bool live);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;

private:
    struct Visit;
    struct Frame;

    /// The size of one cell of the map, at which the widget's font just fits.
    [[nodiscard]] QSizeF cellSize(bool downwards) const;
    [[nodiscard]] Frame frame() const;
    /// One for each of the map's boxes.
    [[nodiscard]] std::vector<Visit> visits(const StateMap& map) const;
    void paintArrows(QPainter& painter, const Frame& frame) const;
    static void paintBox(QPainter& painter, const Frame& frame, const QRectF& area, const Visit& visit);

    std::vector<RunState> m_states;
    std::vector<WallTime> m_times;
    /// Active while the run is live.
    QTimer m_clock;
};

} // namespace mayfly::ui
