#include "terminal/Grid.h"

#include <span>
#include <utility>

namespace mayfly::terminal {
namespace {

/// The elements from `begin` to `end`, as far as there are any.
template <class Element>
std::span<Element> clipped(std::vector<Element>& all, int begin, int end)
{
    const auto last = std::clamp<int64_t>(end, 0, std::ssize(all));
    const auto first = std::clamp<int64_t>(begin, 0, last);
    return std::span(all).subspan(first, last - first);
}

/// Moves elements towards the front, or the back if `by` is negative. Gives those that came round.
template <class Element>
std::span<Element> rotate(std::span<Element> elements, int by)
{
    const size_t count = std::min<size_t>(std::abs(by), elements.size());
    std::rotate(elements.data(), elements.data() + (by > 0 ? count : elements.size() - count),
                elements.data() + elements.size());
    return by > 0 ? elements.last(count) : elements.first(count);
}

void extend(Line& line, int columns)
{
    if (std::ssize(line.cells) < columns)
        line.cells.resize(columns);
}

/// Blanks a wide character that a change beginning or ending at this column would cut in half.
void separate(Line& line, int column)
{
    if (column > 0 && column < std::ssize(line.cells) && line.cells[column].width == 0)
        line.cells[column - 1] = line.cells[column] = Cell{.pen = line.cells[column].pen};
}

} // namespace

void Grid::resize(int rows, int columns, int cursorRow)
{
    const std::span leaving = clipped(m_rows, 0, cursorRow + 1 - rows);
    for (Line& line : leaving)
        remember(std::move(line));
    m_rows.erase(m_rows.begin(), m_rows.begin() + std::ssize(leaving));
    m_rows.resize(rows);
    m_columns = columns;
}

void Grid::put(VTermPos at, const Cell& cell, bool continuesLine)
{
    const int end = at.col + cell.width;
    if (at.row < 0 || at.row >= std::ssize(m_rows) || at.col < 0 || end > m_columns)
        return;
    Line& line = m_rows[at.row];
    line.continues = line.continues || continuesLine;
    extend(line, end);
    separate(line, at.col);
    separate(line, end);
    line.cells[end - 1] = {.pen = cell.pen, .width = 0};
    line.cells[at.col] = cell;
}

void Grid::erase(VTermRect area, Ink background)
{
    for (Line& line : clipped(m_rows, area.start_row, area.end_row)) {
        separate(line, area.start_col);
        separate(line, area.end_col);
        if (area.end_col >= m_columns) {
            line.cells.resize(clipped(line.cells, 0, area.start_col).size());
            line.continues = line.continues && area.start_col > 0;
        }
        if (background != Ink())
            extend(line, std::min(area.end_col, m_columns));
        std::ranges::fill(clipped(line.cells, area.start_col, area.end_col),
                          Cell{.pen = {.background = background}});
    }
}

void Grid::scroll(VTermRect area, int upward, int leftward, Ink background)
{
    const Cell blank{.pen = {.background = background}};
    const std::span lines = clipped(m_rows, area.start_row, area.end_row);
    for (Line& line : rotate(lines, upward)) {
        Line gone = std::exchange(line, {std::vector(background == Ink() ? 0 : m_columns, blank)});
        if (upward > 0 && area.start_row == 0)
            remember(std::move(gone));
    }
    if (leftward == 0)
        return;
    for (Line& line : lines) {
        line.cells.resize(m_columns);
        for (const int cut :
             {area.start_col, area.end_col, leftward + (leftward > 0 ? area.start_col : area.end_col)})
            separate(line, cut);
        std::ranges::fill(rotate(clipped(line.cells, area.start_col, area.end_col), leftward), blank);
    }
}

void Grid::remember(Line line)
{
    if (!m_keepsHistory)
        return;
    if (m_history.size() == longestHistory)
        m_history.pop_front();
    m_history.push_back(std::move(line));
    ++m_scrolledOff;
}

const Line& Grid::line(int64_t number) const
{
    static const Line blank;
    if (number < firstLine() || number >= endLine())
        return blank;
    return number < topLine() ? m_history[number - firstLine()] : m_rows[number - topLine()];
}

std::u32string Grid::text(Place from, Place to) const
{
    std::u32string text;
    for (int64_t number = std::max(from.line, firstLine()); number <= std::min(to.line, endLine() - 1);
         ++number) {
        const std::vector<Cell>& cells = line(number).cells;
        for (int column = 0; column < std::ssize(cells); ++column) {
            if (const Place here{number, column}; from <= here && here < to && cells[column].width > 0)
                text += cells[column].text();
        }
        if (number < to.line && line(number + 1).continues)
            continue;
        text.erase(text.find_last_not_of(U' ') + 1);
        if (number < to.line)
            text += U'\n';
    }
    return text;
}

} // namespace mayfly::terminal
