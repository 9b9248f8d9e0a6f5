#pragma once

#include "evidence/Histogram.h"

#include <QWidget>

namespace mayfly::viewer {

/// Runs over time. A click, a drag, or the arrow keys with Shift and Return, choose a period.
class HistogramView : public QWidget {
    Q_OBJECT

public:
    HistogramView();

    void present(runs::Histogram histogram);
    [[nodiscard]] const runs::Histogram& histogram() const { return m_histogram; }
    /// The full height of the chart, where that bar is.
    [[nodiscard]] QRectF columnOf(int bar) const;

signals:
    void periodChosen(const mayfly::runs::Period& period);

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent*) override;

private:
    /// Bars that are pointed at, in either order.
    struct Marked {
        int anchor = 0;
        int tip = 0;
        [[nodiscard]] int first() const { return std::min(anchor, tip); }
        [[nodiscard]] int last() const { return std::max(anchor, tip); }
    };

    [[nodiscard]] int barCount() const { return static_cast<int>(m_histogram.bars.size()); }
    [[nodiscard]] QRectF plotArea() const;
    [[nodiscard]] int barAt(double x) const;
    [[nodiscard]] QString timeAt(runs::UnixTime moment) const;
    [[nodiscard]] QString describeMarked() const;
    void pointAt(int bar, bool extending);
    void mark(std::optional<Marked> marked);
    void chooseMarked();
    void drawBars(QPainter& painter) const;
    void drawCaptions(QPainter& painter) const;

    runs::Histogram m_histogram;
    std::optional<Marked> m_marked;
};

} // namespace mayfly::viewer
