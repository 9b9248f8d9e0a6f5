#include "ui/TerminalPainter.h"

#include "ui/Theme.h"

#include <QWidget>

namespace mayfly::ui {
namespace {

using terminal::Cell;
using terminal::Ink;
using terminal::Place;

constexpr int terminalMargin = 6;

QSizeF cellSizeOf(const QFont& font)
{
    const QFontMetricsF metrics(font);
    return {metrics.horizontalAdvance(u'M'), std::ceil(metrics.height())};
}

/// xterm's 256: sixteen by name, a cube of six steps a side, and a ramp of greys.
QColor indexedColour(int index, bool asText)
{
    if (index < 16)
        return theme::terminalColour(index, asText);
    if (index >= 232) {
        const int grey = 8 + 10 * (index - 232);
        return {grey, grey, grey};
    }
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    return {level((index - 16) / 36), level((index - 16) / 6 % 6), level((index - 16) % 6)};
}

QColor colourOf(Ink ink, Colour usual, bool asText)
{
    if (ink.kind == Ink::Kind::Usual)
        return theme::colour(usual);
    return ink.kind == Ink::Kind::Rgb ? QColor(QRgb{ink.value})
                                      : indexedColour(static_cast<int>(ink.value), asText);
}

bool isAscii(const Cell& cell)
{
    return cell.characters[0] < 0x80 && cell.characters[1] == 0 && cell.width == 1;
}

} // namespace

TerminalSize TerminalPainter::capacity(const QFont& font, QSize room)
{
    const QPointF corner =
        cellAt(font, QPointF(room.width() - terminalMargin, room.height() - terminalMargin));
    return TerminalSize{qFloor(corner.x()), qFloor(corner.y())}.clamped();
}

QPointF TerminalPainter::cellAt(const QFont& font, QPointF point)
{
    const QSizeF cell = cellSizeOf(font);
    return {(point.x() - terminalMargin) / cell.width(), (point.y() - terminalMargin) / cell.height()};
}

TerminalPainter::TerminalPainter(QWidget* canvas, const QFont& font, const terminal::Emulator& emulator,
                                 int64_t firstLine)
    : m_painter(canvas)
    , m_font(font)
    , m_cell(cellSizeOf(font))
    , m_emulator(emulator)
    , m_firstLine(firstLine)
{
    m_font.setKerning(false);
    m_painter.setLayoutDirection(Qt::LeftToRight);
    m_painter.fillRect(canvas->rect(), coloursOf({}).ground);
}

TerminalPainter::Colours TerminalPainter::coloursOf(const terminal::Pen& pen) const
{
    // Only on the theme's own background is a named colour adjusted to be legible there.
    const bool onSurface = pen.background == Ink();
    Colours colours{colourOf(pen.foreground, Colour::Text, onSurface),
                    colourOf(pen.background, Colour::Surface, false)};
    if (pen.foreground == Ink() && !onSurface)
        colours.text = theme::terminalColour(qGray(colours.ground.rgb()) < 128 ? 15 : 0, false);
    if (pen.reverse != m_emulator.modes().reverseVideo)
        std::swap(colours.text, colours.ground);
    return colours;
}

QRectF TerminalPainter::areaOf(Place start, int columns) const
{
    return {terminalMargin + start.column * m_cell.width(),
            terminalMargin + static_cast<qreal>(start.line - m_firstLine) * m_cell.height(),
            columns * m_cell.width(), m_cell.height()};
}

void TerminalPainter::drawLines(Place selectionStart, Place selectionEnd)
{
    const Colours selection{theme::colour(Colour::OnAccent), theme::colour(Colour::Accent)};
    const auto isSelected = [&](Place place) { return selectionStart <= place && place < selectionEnd; };
    for (int64_t line = m_firstLine; line < m_firstLine + m_emulator.size().rows; ++line) {
        const std::span cells = m_emulator.grid().line(line).cells;
        const int count = static_cast<int>(std::min<int64_t>(std::ssize(cells), m_emulator.size().columns));
        for (int start = 0, end = 1; start < count; start = end++) {
            const Cell& first = cells[start];
            const bool selected = isSelected({line, start});
            while (end < count && (cells[end].width == 0 ||
                                   (isAscii(first) && isAscii(cells[end]) && cells[end].pen == first.pen &&
                                    isSelected({line, end}) == selected)))
                ++end;
            drawRun({line, start}, cells.subspan(start, end - start),
                    selected ? selection : coloursOf(first.pen));
        }
    }
}

void TerminalPainter::drawRun(Place start, std::span<const Cell> cells, const Colours& colours)
{
    const QRectF area = areaOf(start, static_cast<int>(cells.size()));
    m_painter.fillRect(area, colours.ground);
    std::u32string text;
    for (const Cell& cell : cells)
        text += cell.width > 0 ? cell.text() : U"";

    const terminal::Pen& pen = cells.front().pen;
    QFont font = m_font;
    font.setBold(pen.bold);
    font.setItalic(pen.italic);
    font.setUnderline(pen.underline);
    font.setStrikeOut(pen.strike);
    m_painter.setFont(font);
    m_painter.setPen(colours.text);
    m_painter.drawText(QPointF(area.left(), area.top() + m_painter.fontMetrics().ascent()),
                       QString::fromStdU32String(text));
}

void TerminalPainter::drawCursor(bool focused)
{
    const Place place = m_emulator.cursor();
    if (place.line >= m_firstLine + m_emulator.size().rows)
        return;
    const std::vector<Cell>& cells = m_emulator.grid().line(place.line).cells;
    const Cell under = place.column < std::ssize(cells) ? cells[place.column] : Cell();
    const QRectF area = areaOf(place, std::max(under.width, 1));
    const QColor colour = theme::colour(Colour::Accent);
    constexpr qreal thickness = 2;
    if (!focused) {
        m_painter.setPen(colour);
        m_painter.drawRect(area.adjusted(0, 0, -1, -1));
    } else if (m_emulator.modes().cursorShape == VTERM_PROP_CURSORSHAPE_BAR_LEFT) {
        m_painter.fillRect(area.adjusted(0, 0, thickness - area.width(), 0), colour);
    } else if (m_emulator.modes().cursorShape == VTERM_PROP_CURSORSHAPE_UNDERLINE) {
        m_painter.fillRect(area.adjusted(0, area.height() - thickness, 0, 0), colour);
    } else {
        m_painter.fillRect(area, colour);
        drawRun(place, {&under, 1}, {theme::colour(Colour::OnAccent), colour});
    }
}

} // namespace mayfly::ui
