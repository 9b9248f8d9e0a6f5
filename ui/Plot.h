#pragma once

#include "ui/Theme.h"

#include <QGraphicsView>

#include <optional>
#include <vector>

class QAreaSeries;
class QChart;
class QValueAxis;

namespace mayfly::ui {

/// A small chart of one quantity on a card, under its title and its reading. The reading is also its
/// accessible description.
class Plot : public QGraphicsView {
    Q_OBJECT

public:
    /// Something that happened at `x`.
    struct Mark {
        double x = 0;
        QString title;
        std::optional<Tone> tone;
    };

    /// A stretch of x in which nothing is known.
    struct Gap {
        double from = 0;
        double to = 0;
    };

    struct Content {
        QString reading;
        /// By rising x. Both axes start at zero.
        QList<QPointF> points;
        double lastX = 1;
        std::optional<double> limit;
        /// Colours the curve and the reading.
        std::optional<Tone> tone;
        std::vector<Gap> gaps;
        /// The first is a line with its title, and the rest are ticks.
        std::vector<Mark> marks;
        /// Below the two ends of the x axis, where there is room.
        QString firstCaption;
        QString lastCaption;
        /// In place of a curve.
        QString whenEmpty;
    };

    Plot(const char* name, const QString& title);

    void present(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF&) override;
    void drawForeground(QPainter* painter, const QRectF&) override;

private:
    void restyle();
    [[nodiscard]] QRectF upright(double fromX, double toX) const;
    void drawMarks(QPainter& painter) const;
    void drawWords(QPainter& painter) const;

    QChart* m_chart;
    QAreaSeries* m_area;
    QValueAxis* m_across;
    QValueAxis* m_up;
    Content m_content;
};

} // namespace mayfly::ui
