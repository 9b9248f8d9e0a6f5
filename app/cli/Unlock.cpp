#include "cli/Unlock.h"

#include <termios.h>

#include <cstdlib>

namespace mayfly::cli {
namespace {

std::string firstLine(std::string_view text)
{
    return std::string(text.substr(0, text.find_first_of("\r\n")));
}

} // namespace

Result<PrivateKey> unlockAuthoringKey(const Home& home)
{
    if (!TRY(ownKeyIsProtected(home)))
        return openOwnKey(home);
    if (const char* file = std::getenv("MAYFLY_PASSPHRASE_FILE"))
        return openOwnKey(home, TRY(readPassphrase(file)));
    return openOwnKey(
        home, TRY(askPassphrase("Passphrase of the authoring key: ")
                      .withCure("A script can name a file that holds it in MAYFLY_PASSPHRASE_FILE.")));
}

Unlock unlockWhenNeeded(const Home& home)
{
    return [home, key = std::optional<PrivateKey>()]() mutable -> Result<PrivateKey> {
        if (!key)
            key = TRY(unlockAuthoringKey(home));
        return *key;
    };
}

Result<std::string> readPassphrase(const Path& file)
{
    return firstLine(withoutByteOrderMark(TRY(readFile(file, 4 * kib))));
}

Result<std::string> askHidden(std::string_view what, std::string_view prompt)
{
    const auto terminal = openFile("/dev/tty", O_RDWR);
    termios usual{};
    if (!terminal || tcgetattr(terminal->get(), &usual) < 0)
        return fail("a {} is needed, and there is no terminal to ask on", what);
    // Ctrl+C ends the line instead of the program, which would leave the terminal without echo.
    termios hidden = usual;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO | ISIG);
    hidden.c_cc[VEOL] = usual.c_cc[VINTR];
    TRY(checked(tcsetattr(terminal->get(), TCSAFLUSH, &hidden), "hide what is typed"));
    const auto typed = writeAll(terminal->get(), prompt) ? readSome(terminal->get(), 4 * kib) : std::string();
    tcsetattr(terminal->get(), TCSAFLUSH, &usual);
    TRY(writeAll(terminal->get(), "\n"));
    if (!TRY(typed).ends_with('\n'))
        return fail("no {} was given", what);
    // The terminal drops whatever does not fit in its line.
    if (std::ssize(*typed) == 4 * kib)
        return fail("the {} is too long to be typed", what);
    return firstLine(*typed);
}

} // namespace mayfly::cli
