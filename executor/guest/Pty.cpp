#include "guest/Pty.h"

#include "base/Files.h"

#include <sys/ioctl.h>
#include <termios.h>

#include <cstdlib>

namespace mayfly::guest {

Result<Pty> Pty::open(const Resize& size)
{
    Pty pty;
    pty.m_ours = TRY(openFile("/dev/pts/ptmx", O_RDWR | O_NOCTTY));
    TRY(checked(unlockpt(pty.ours()), "unlock a terminal"));
    pty.m_theirs =
        TRY(ownFd(ioctl(pty.ours(), TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC), "open a terminal"));
    termios modes{};
    TRY(checked(tcgetattr(pty.theirs(), &modes), "read the terminal's modes"));
    modes.c_iflag |= IUTF8; // so that Backspace erases a whole character
    TRY(checked(tcsetattr(pty.theirs(), TCSANOW, &modes), "set the terminal's modes"));
    TRY(pty.resize(size));
    return pty;
}

Status Pty::resize(const Resize& size) const
{
    const winsize window{.ws_row = static_cast<uint16_t>(size.rows),
                         .ws_col = static_cast<uint16_t>(size.columns)};
    return checked(ioctl(ours(), TIOCSWINSZ, &window), "resize the terminal");
}

void Pty::signalEndOfInput() const
{
    if (!waitUntilReadable(theirs(), 0ms))
        std::ignore = writeAll(ours(), "\x04");
}

} // namespace mayfly::guest
