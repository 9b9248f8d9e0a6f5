#pragma once

#include "terminal/Vterm.h"

#include <algorithm>
#include <array>
#include <compare>
#include <deque>
#include <string>
#include <vector>

namespace mayfly::terminal {

struct Ink {
    enum class Kind : uint8_t { Usual, Indexed, Rgb };
    Kind kind = Kind::Usual;
    /// One of xterm's 256 colours, or 0xRRGGBB.
    uint32_t value = 0;

    bool operator==(const Ink&) const = default;
};

struct Pen {
    Ink foreground;
    Ink background;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strike = false;
    bool reverse = false;

    bool operator==(const Pen&) const = default;
};

struct Cell {
    /// A character and its combining marks, padded with zeros.
    std::array<char32_t, 4> characters{U' '};
    Pen pen;
    /// In columns. The right half of a wide character has none.
    int width = 1;

    [[nodiscard]] std::u32string text() const
    {
        return {characters.begin(), std::ranges::find(characters, 0U)};
    }
};

struct Line {
    /// Those beyond the last are blank.
    std::vector<Cell> cells;
    /// The line above ran over into this one.
    bool continues = false;
};

/// A place between cells. Lines are numbered from the first ever shown, so a place stays with its text.
struct Place {
    int64_t line = 0;
    int column = 0;

    auto operator<=>(const Place&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// The cells of a screen, and the lines that have scrolled off it. libvterm has such a layer too, but that
/// copies the whole screen for each new line, and writes out of bounds for some characters and sizes. This
/// one clips whatever it is given.
class Grid {
public:
    static constexpr size_t longestHistory = 5000;

    /// `cursorRow` stays on the screen: lines above it go to the history if they must.
    void resize(int rows, int columns, int cursorRow);
    void put(VTermPos at, const Cell& cell, bool continuesLine);
    void erase(VTermRect area, Ink background);
    void scroll(VTermRect area, int upward, int leftward, Ink background);
    void keepNoHistory() { m_keepsHistory = false; }

    [[nodiscard]] int64_t firstLine() const { return m_scrolledOff - std::ssize(m_history); }
    /// The number of the screen's first row.
    [[nodiscard]] int64_t topLine() const { return m_scrolledOff; }
    [[nodiscard]] int64_t endLine() const { return m_scrolledOff + std::ssize(m_rows); }
    /// Blank if there is no such line.
    [[nodiscard]] const Line& line(int64_t number) const;

    /// Without the spaces at the ends of lines, and with no break where a line only ran over.
    [[nodiscard]] std::u32string text(Place from, Place to) const;

private:
    void remember(Line line);

    std::vector<Line> m_rows;
    std::deque<Line> m_history;
    int64_t m_scrolledOff = 0;
    int m_columns = 0;
    bool m_keepsHistory = true;
};

} // namespace mayfly::terminal
