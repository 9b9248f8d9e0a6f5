#include "terminal/Sieve.h"

#include "base/Text.h"
#include "records/Recording.h"

namespace mayfly::terminal {
namespace {

/// libvterm has room for 16 parameters, and writes past that room if given more.
constexpr int mostSeparators = 15;
constexpr long largestParameter = 9999;

/// The final bytes of the sequences that move the cursor, erase, insert, delete, scroll and colour.
constexpr std::string_view drawing = "@ABCDEFGHIKLMPSTXZ`adefmr";

/// Cursor keys, reverse video, wrapping, a blinking and a visible cursor, and bracketed paste.
constexpr std::array plainModes{1, 5, 7, 12, 25, 2004};
constexpr std::array alternateScreenModes{47, 1047, 1049};
constexpr std::array mouseModes{1000, 1002, 1003, 1006};
constexpr int insertMode = 4;

constexpr auto plainEscapes = std::to_array<std::string_view>({"7", "8", "=", ">", "(0", "(B", ")0", ")B"});

long valueOf(long parameter)
{
    return CSI_ARG_IS_MISSING(parameter) ? 0 : std::min<long>(CSI_ARG(parameter), largestParameter);
}

std::string spelled(std::span<const long> parameters, bool withSubparameters)
{
    std::string text;
    for (const long& parameter : parameters) {
        if (!CSI_ARG_IS_MISSING(parameter))
            text += std::to_string(valueOf(parameter));
        if (&parameter != &parameters.back())
            text += withSubparameters && CSI_ARG_HAS_MORE(parameter) ? ':' : ';';
    }
    return text;
}

} // namespace

Sieve::Sieve(Replies replies)
    : m_replies(replies)
{
    static constexpr VTermParserCallbacks callbacks{
        .text =
            [](const char* bytes, size_t length, void* sieve) {
                return static_cast<int>(static_cast<Sieve*>(sieve)->takeText({bytes, length}));
            },
        .control = Callback<&Sieve::takeControl>::call,
        .escape = Callback<&Sieve::takeEscape>::call,
        .csi = Callback<&Sieve::takeCommand>::call};
    vterm_parser_set_callbacks(m_parser.get(), &callbacks, this);
}

std::string Sieve::pass(std::string_view bytes)
{
    m_held += bytes;
    const size_t whole = m_held.size() - incompleteUtf8Tail(m_held);
    parse(std::string_view(m_held).substr(0, whole));
    m_held.erase(0, whole);
    return std::exchange(m_passed, {});
}

/// Counts the separators that the parser has swallowed since a sequence could last have begun, and keeps from
/// it those that are too many.
void Sieve::parse(std::string_view bytes)
{
    while (!bytes.empty()) {
        const bool isSeparator = bytes.front() == ';' || bytes.front() == ':';
        if (bytes.front() == '\x1b')
            m_separators = 0;
        if (isSeparator)
            m_separators = std::min(m_separators, mostSeparators) + 1;
        const std::string_view piece = bytes.substr(0, isSeparator ? 1 : bytes.find_first_of(";:\x1b", 1));
        if (!isSeparator || m_separators <= mostSeparators)
            vterm_input_write(m_parser.get(), piece.data(), piece.size());
        bytes.remove_prefix(piece.size());
    }
}

size_t Sieve::takeText(std::string_view bytes)
{
    const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == '\x7f'; };
    const std::string_view text(bytes.begin(), std::ranges::find_if(bytes, isControl));
    const std::string shown = printable(text);
    const auto lead =
        std::find_if(shown.rbegin(), shown.rend(), [](unsigned char byte) { return (byte & 0xc0U) != 0x80; });
    m_lastCharacter.assign(std::prev(lead.base()), shown.end());
    m_passed += shown;
    m_separators = 0;
    m_midLine = m_midLine || m_alternateScreen == 0;
    return text.size();
}

void Sieve::takeControl(unsigned char control)
{
    // Index, next line and reverse index, which came as ESC and a letter.
    if (control == 0x84 || control == 0x85 || control == 0x8d)
        m_passed += {'\x1b', static_cast<char>(control - 0x40)};
    else if (control >= '\a' && control <= '\x0f')
        m_passed += static_cast<char>(control);
    if (control == '\n' && m_alternateScreen == 0)
        m_midLine = false;
}

void Sieve::takeEscape(const char* bytes, size_t length)
{
    const std::string_view sequence(bytes, length);
    if (contains(plainEscapes, sequence)) {
        m_passed += fmt::format("\x1b{}", sequence);
    } else if (sequence == "c") {
        // A real reset would also wipe the user's scrollback and title.
        restoreModes();
        m_passed += "\x1b[H\x1b[2J";
    }
}

void Sieve::takeCommand(const char* leader, const long* arguments, int count, const char* intermediate,
                        char final)
{
    if (std::exchange(m_separators, 0) > mostSeparators)
        return;
    const std::span parameters(arguments, count);
    const long first = valueOf(parameters.front());
    const std::string name = std::string(leader ? leader : "") + (intermediate ? intermediate : "") + final;
    const bool isQuery = (name == "n" && (first == 5 || first == 6)) || (name == "c" && first == 0);

    if (name.size() == 1 && contains(drawing, final)) {
        // With more parameters, T would start xterm's highlight tracking.
        const size_t kept = final == 'm'                               ? parameters.size()
                            : contains(std::string_view("Hfr"), final) ? 2
                                                                       : 1;
        m_passed += fmt::format(
            "\x1b[{}{}", spelled(parameters.first(std::min(kept, parameters.size())), final == 'm'), final);
    } else if ((name == "J" && first <= 2) || (name == " q" && first <= 6) ||
               (isQuery && m_replies == Replies::Allowed)) {
        m_passed += fmt::format("\x1b[{}{}", first, name); // 3 J would wipe the user's scrollback
    } else if (name == "h" || name == "l" || name == "?h" || name == "?l") {
        setModes(parameters, leader != nullptr, final);
    } else if (name == "s" || name == "u") {
        m_passed += {'\x1b', name == "s" ? '7' : '8'};
    } else if (name == "b") {
        // Spelled out, because libvterm's own repetition loops for ever on a character with no width.
        for (int64_t left = std::clamp<int64_t>(first, 1, TerminalSize::mostColumns); left > 0; --left)
            m_passed += m_lastCharacter;
    }
}

void Sieve::setModes(std::span<const long> modes, bool isPrivate, char final)
{
    for (const long parameter : modes) {
        const int mode = static_cast<int>(valueOf(parameter));
        const bool switchesScreen = isPrivate && contains(alternateScreenModes, mode);
        if (switchesScreen)
            m_alternateScreen = final == 'h' ? mode : 0;
        if (!isPrivate ? mode == insertMode
                       : switchesScreen || contains(plainModes, mode) ||
                             (contains(mouseModes, mode) && m_replies == Replies::Allowed))
            m_passed += fmt::format("\x1b[{}{}{}", isPrivate ? "?" : "", mode, final);
    }
}

void Sieve::restoreModes()
{
    // Only if it is in use: leaving it moves the cursor.
    if (m_alternateScreen != 0)
        m_passed += fmt::format("\x1b[?{}l", std::exchange(m_alternateScreen, 0));
    m_passed += usualModes;
}

std::string Sieve::finish()
{
    parse(std::exchange(m_held, {}));
    restoreModes();
    m_passed += std::exchange(m_midLine, false) ? "\r\n" : "\r";
    return std::exchange(m_passed, {});
}

} // namespace mayfly::terminal
