#include "cli/Interrupt.h"

#include "cli/UserTerminal.h"
#include "records/RunResult.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace mayfly::cli {
namespace {

std::atomic<const std::function<void()>*> pending = nullptr;

void onSignal(int)
{
    if (const auto* onFirst = pending.exchange(nullptr))
        return (*onFirst)();
    user_terminal::rescue();
    _exit(exit_status::cancelled);
}

} // namespace

InterruptHandler::InterruptHandler(std::function<void()> onFirst)
    : m_onFirst(std::move(onFirst))
{
    pending = &m_onFirst;
    for (const int number : {SIGINT, SIGTERM})
        std::ignore = std::signal(number, onSignal);
    if (std::signal(SIGHUP, onSignal) == SIG_IGN) // under nohup
        std::ignore = std::signal(SIGHUP, SIG_IGN);
}

InterruptHandler::~InterruptHandler()
{
    pending = nullptr;
}

} // namespace mayfly::cli
