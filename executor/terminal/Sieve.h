#pragma once

#include "terminal/Vterm.h"

#include <span>
#include <string>

namespace mayfly::terminal {

/// Stands between a full-screen tool and any terminal. It takes the tool's bytes apart, and writes anew only
/// what is known to be harmless: text, colour, and drawing within the screen. No string sequence passes, so
/// neither the clipboard nor the window's title can be set or asked for. What comes out is whole sequences
/// with few and small parameters, and valid UTF-8.
class Sieve {
public:
    /// Whether the terminal may be made to send: its cursor's position, its model, and the mouse. With no
    /// tool there to read them, they would be typed into the user's shell.
    enum class Replies { Allowed, Barred };

    /// Undoes every mode that may pass, but for the alternate screen. Setting the scrolling region moves the
    /// cursor, so that is saved (ESC 7) and restored (ESC 8) around it.
    static constexpr std::string_view usualModes =
        "\0337\x1b[r\0338\x1b[0m\x1b(B\x1b)B\x0f\x1b>\x1b[4l\x1b[0 q"
        "\x1b[?1l\x1b[?5l\x1b[?7h\x1b[?12l\x1b[?25h\x1b[?2004l"
        "\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l";

    explicit Sieve(Replies replies);
    Sieve(const Sieve&) = delete;
    Sieve& operator=(const Sieve&) = delete;

    /// May hold back the end of `bytes`, until it knows what that begins.
    std::string pass(std::string_view bytes);

    /// What undoes every mode that has passed, and leaves the cursor at the start of a line.
    std::string finish();

private:
    void parse(std::string_view bytes);
    size_t takeText(std::string_view bytes);
    void takeControl(unsigned char control);
    void takeEscape(const char* bytes, size_t length);
    void takeCommand(const char* leader, const long* arguments, int count, const char* intermediate,
                     char final);
    void setModes(std::span<const long> modes, bool isPrivate, char final);
    void restoreModes();

    Replies m_replies;
    Vterm m_parser = makeVterm(1, 1);
    std::string m_held;
    std::string m_passed;
    std::string m_lastCharacter;
    int m_separators = 0;
    int m_alternateScreen = 0;
    bool m_midLine = false;
};

} // namespace mayfly::terminal
