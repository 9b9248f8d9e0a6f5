#include "terminal/Emulator.h"

#include "base/Text.h"

namespace mayfly::terminal {
namespace {

/// The most that Unicode's stream-safe text puts on one character.
constexpr size_t mostMarks = 30;

Ink inkOf(const VTermColor& colour)
{
    if ((colour.type & VTERM_COLOR_DEFAULT_MASK) != 0)
        return {};
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return {Ink::Kind::Indexed, colour.indexed.idx};
    return {Ink::Kind::Rgb, colour.rgb.red * 0x10000U + colour.rgb.green * 0x100U + colour.rgb.blue};
}

} // namespace

Emulator::Emulator(TerminalSize size)
{
    static constexpr VTermStateCallbacks callbacks{.putglyph = Callback<&Emulator::putGlyph>::call,
                                                   .movecursor = Callback<&Emulator::moveCursor>::call,
                                                   .scrollrect = Callback<&Emulator::scroll>::call,
                                                   .erase = Callback<&Emulator::erase>::call,
                                                   .setpenattr = Callback<&Emulator::setPen>::call,
                                                   .settermprop = Callback<&Emulator::setMode>::call};
    m_alternate.keepNoHistory();
    vterm_output_set_callback(
        m_vterm.get(),
        [](const char* bytes, size_t length, void* input) {
            static_cast<std::string*>(input)->append(bytes, length);
        },
        &m_input);
    VTermState* state = vterm_obtain_state(m_vterm.get());
    vterm_state_set_callbacks(state, &callbacks, this);
    vterm_state_reset(state, 1);
    resize(size);
}

void Emulator::write(std::string_view bytes)
{
    // libvterm takes stack in proportion to what it is given at once.
    for (constexpr size_t slice = 256; !bytes.empty(); bytes.remove_prefix(std::min(slice, bytes.size()))) {
        interpret(m_sieve.pass(bytes.substr(0, slice)));
        // libvterm would keep the marks without end, and go through them all for each new one.
        if (std::exchange(m_tooManyMarks, false))
            interpret("\ufffd");
    }
}

void Emulator::interpret(std::string_view harmless)
{
    const auto give = [this](std::string_view part) {
        vterm_input_write(m_vterm.get(), part.data(), part.size());
    };
    // After ESC 8, libvterm trusts a cursor that was saved on a larger screen. After the synonym, it checks.
    constexpr std::string_view restoreCursor = "\0338";
    for (size_t at = 0; (at = harmless.find(restoreCursor)) != std::string_view::npos;) {
        give(harmless.substr(0, at));
        give("\x1b[?1048l");
        harmless.remove_prefix(at + restoreCursor.size());
    }
    give(harmless);
}

void Emulator::resize(TerminalSize size)
{
    m_size = size.clamped();
    const int rows = static_cast<int>(m_size.rows);
    const int columns = static_cast<int>(m_size.columns);
    const VTermPos cursor = cursorOnScreen();
    m_main.resize(rows, columns, m_modes.alternateScreen ? m_mainCursorRow : cursor.row);
    m_alternate.resize(rows, columns, cursor.row);
    m_mainCursorRow = std::min(m_mainCursorRow, rows - 1);
    vterm_set_size(m_vterm.get(), rows, columns);
    // libvterm would keep a scrolling region that begins below the screen.
    interpret(fmt::format("\x1b[r\x1b[{};{}H", cursor.row + 1, cursor.col + 1));
}

VTermPos Emulator::cursorOnScreen() const
{
    VTermPos at{};
    vterm_state_get_cursorpos(vterm_obtain_state(m_vterm.get()), &at);
    return at;
}

Place Emulator::cursor() const
{
    const VTermPos at = cursorOnScreen();
    return {grid().topLine() + at.row, at.col};
}

std::u32string Emulator::text() const
{
    std::u32string all = grid().text({grid().firstLine(), 0}, {grid().endLine(), 0});
    return all.erase(all.find_last_not_of(U'\n') + 1);
}

void Emulator::press(VTermKey key, VTermModifier modifiers)
{
    vterm_keyboard_key(m_vterm.get(), key, modifiers);
}

void Emulator::type(std::string_view text)
{
    m_input += text;
}

void Emulator::paste(std::string_view text)
{
    vterm_keyboard_start_paste(m_vterm.get());
    char previous = 0;
    for (const char byte : text) {
        if (byte == '\r' || (byte == '\n' && previous != '\r'))
            m_input += '\r';
        else if (byte == '\t' || (static_cast<unsigned char>(byte) >= ' ' && byte != '\x7f'))
            m_input += byte;
        previous = byte;
    }
    vterm_keyboard_end_paste(m_vterm.get());
}

void Emulator::moveMouse(VTermPos to, VTermModifier modifiers)
{
    vterm_mouse_move(m_vterm.get(), to.row, to.col, modifiers);
}

void Emulator::pressMouse(int button, bool down, VTermModifier modifiers)
{
    vterm_mouse_button(m_vterm.get(), button, down, modifiers);
}

void Emulator::putGlyph(VTermGlyphInfo* glyph, VTermPos at)
{
    Cell cell{.pen = m_pen, .width = std::clamp(glyph->width, 1, 2)};
    size_t length = 0;
    for (; length <= mostMarks && glyph->chars[length] != 0; ++length) {
        if (length < cell.characters.size())
            cell.characters.at(length) = glyph->chars[length];
    }
    m_tooManyMarks = length > mostMarks;
    current().put(at, cell, m_atRightEdge && at.col == 0);
    m_atRightEdge = at.col + cell.width >= m_size.columns;
}

void Emulator::moveCursor(VTermPos to, VTermPos, int)
{
    m_atRightEdge = m_atRightEdge && to.col >= m_size.columns - 2;
}

void Emulator::scroll(VTermRect area, int upward, int leftward)
{
    current().scroll(area, upward, leftward, m_pen.background);
}

void Emulator::erase(VTermRect area, int)
{
    current().erase(area, m_pen.background);
}

void Emulator::setPen(VTermAttr attribute, VTermValue* value)
{
    if (attribute == VTERM_ATTR_FOREGROUND)
        m_pen.foreground = inkOf(value->color);
    else if (attribute == VTERM_ATTR_BACKGROUND)
        m_pen.background = inkOf(value->color);
    else if (attribute == VTERM_ATTR_BOLD)
        m_pen.bold = value->boolean != 0;
    else if (attribute == VTERM_ATTR_ITALIC)
        m_pen.italic = value->boolean != 0;
    else if (attribute == VTERM_ATTR_UNDERLINE)
        m_pen.underline = value->number != 0;
    else if (attribute == VTERM_ATTR_STRIKE)
        m_pen.strike = value->boolean != 0;
    else if (attribute == VTERM_ATTR_REVERSE)
        m_pen.reverse = value->boolean != 0;
}

void Emulator::setMode(VTermProp mode, VTermValue* value)
{
    if (mode == VTERM_PROP_CURSORVISIBLE) {
        m_modes.cursorVisible = value->boolean != 0;
    } else if (mode == VTERM_PROP_CURSORSHAPE) {
        m_modes.cursorShape = value->number;
    } else if (mode == VTERM_PROP_REVERSE) {
        m_modes.reverseVideo = value->boolean != 0;
    } else if (mode == VTERM_PROP_MOUSE) {
        m_modes.wantsMouse = value->number != VTERM_PROP_MOUSE_NONE;
    } else if (mode == VTERM_PROP_ALTSCREEN) {
        if (!m_modes.alternateScreen)
            m_mainCursorRow = cursorOnScreen().row;
        m_modes.alternateScreen = value->boolean != 0;
    }
}

} // namespace mayfly::terminal
