#pragma once

#include "terminal/Emulator.h"

#include <QPainter>

namespace mayfly::ui {

/// Draws one frame of a terminal. Every character is placed in its own cell, whatever the font makes of it.
class TerminalPainter {
public:
    static TerminalSize capacity(const QFont& font, QSize room);
    /// In columns and rows, with fractions.
    static QPointF cellAt(const QFont& font, QPointF point);

    TerminalPainter(QWidget* canvas, const QFont& font, const terminal::Emulator& emulator,
                    int64_t firstLine);

    void drawLines(terminal::Place selectionStart, terminal::Place selectionEnd);
    void drawCursor(bool focused);

private:
    struct Colours {
        QColor text;
        QColor ground;
    };

    [[nodiscard]] Colours coloursOf(const terminal::Pen& pen) const;
    [[nodiscard]] QRectF areaOf(terminal::Place start, int columns) const;
    void drawRun(terminal::Place start, std::span<const terminal::Cell> cells, const Colours& colours);

    QPainter m_painter;
    QFont m_font;
    QSizeF m_cell;
    const terminal::Emulator& m_emulator;
    int64_t m_firstLine;
};

} // namespace mayfly::ui
