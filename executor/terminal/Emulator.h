#pragma once

#include "records/Recording.h"
#include "terminal/Grid.h"
#include "terminal/Sieve.h"

namespace mayfly::terminal {

/// A terminal with no window: a tool's bytes become cells, and keys become bytes. It is safe to give it any
/// bytes, because libvterm sees only what has passed a Sieve.
class Emulator {
public:
    /// How the tool has asked to be shown and answered.
    struct Modes {
        bool cursorVisible = true;
        int cursorShape = VTERM_PROP_CURSORSHAPE_BLOCK;
        bool alternateScreen = false;
        bool reverseVideo = false;
        bool wantsMouse = false;
    };

    explicit Emulator(TerminalSize size);

    void write(std::string_view bytes);
    void resize(TerminalSize size);

    [[nodiscard]] TerminalSize size() const { return m_size; }
    [[nodiscard]] const Grid& grid() const { return m_modes.alternateScreen ? m_alternate : m_main; }
    [[nodiscard]] const Modes& modes() const { return m_modes; }
    [[nodiscard]] Place cursor() const;
    /// The history and the screen, up to the last line that is not blank.
    [[nodiscard]] std::u32string text() const;

    void press(VTermKey key, VTermModifier modifiers);
    void type(std::string_view text);
    /// Without control characters, so that the text cannot end the paste early and go on as keys.
    void paste(std::string_view text);
    void moveMouse(VTermPos to, VTermModifier modifiers);
    void pressMouse(int button, bool down, VTermModifier modifiers);

    /// What is to be sent to the tool: the input above, and replies to its questions.
    std::string takeInput() { return std::exchange(m_input, {}); }

private:
    Grid& current() { return m_modes.alternateScreen ? m_alternate : m_main; }
    [[nodiscard]] VTermPos cursorOnScreen() const;
    void interpret(std::string_view harmless);
    void putGlyph(VTermGlyphInfo* glyph, VTermPos at);
    void moveCursor(VTermPos to, VTermPos from, int visible);
    void scroll(VTermRect area, int upward, int leftward);
    void erase(VTermRect area, int selective);
    void setPen(VTermAttr attribute, VTermValue* value);
    void setMode(VTermProp mode, VTermValue* value);

    Sieve m_sieve{Sieve::Replies::Allowed};
    /// At the largest size first: libvterm 0.3 leaves it to its own screen layer to grow its table of lines.
    Vterm m_vterm = makeVterm(TerminalSize::mostRows, TerminalSize::mostColumns);
    TerminalSize m_size;
    Grid m_main;
    Grid m_alternate;
    Pen m_pen;
    Modes m_modes;

    int m_mainCursorRow = 0;
    bool m_atRightEdge = false;
    bool m_tooManyMarks = false;
    std::string m_input;
};

} // namespace mayfly::terminal
