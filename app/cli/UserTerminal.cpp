#include "cli/UserTerminal.h"

#include "terminal/Sieve.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace mayfly::cli::user_terminal {
namespace {

termios earlierModes;
std::atomic<bool> isRaw = false;
std::atomic<bool> screenIsLent = false;

void rescueAndDie(int number)
{
    rescue();
    std::ignore = std::signal(number, SIG_DFL);
    std::ignore = std::raise(number);
}

void guardAgainstSignals()
{
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGUSR1, SIGSEGV,
                             SIGUSR2, SIGALRM, SIGTERM, SIGXCPU, SIGXFSZ}) {
        struct sigaction current {};
        if (sigaction(number, nullptr, &current) == 0 && current.sa_handler == SIG_DFL)
            std::ignore = std::signal(number, rescueAndDie);
    }
}

} // namespace

TerminalSize size()
{
    for (const int fd : {STDOUT_FILENO, STDIN_FILENO, STDERR_FILENO}) {
        if (winsize window{}; ioctl(fd, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0)
            return {window.ws_col, window.ws_row};
    }
    return {};
}

void enterRawMode()
{
    if (tcgetattr(STDIN_FILENO, &earlierModes) < 0)
        return;
    guardAgainstSignals();
    termios raw = earlierModes;
    cfmakeraw(&raw);
    isRaw = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void leaveRawMode()
{
    if (!isRaw)
        return;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &earlierModes);
    isRaw = false;
}

void lendScreen()
{
    guardAgainstSignals();
    screenIsLent = true;
}

void screenIsBack()
{
    screenIsLent = false;
}

void rescue()
{
    leaveRawMode();
    if (!screenIsLent.exchange(false))
        return;
    // CAN ends a sequence that was cut short. The cursor is saved because leaving the alternate screen
    // restores it, even if that screen was not in use.
    using namespace std::string_view_literals;
    for (const std::string_view part : {"\x18\0337\x1b[?1049l"sv, terminal::Sieve::usualModes, "\r\n"sv})
        std::ignore = write(STDOUT_FILENO, part.data(), part.size());
}

} // namespace mayfly::cli::user_terminal
