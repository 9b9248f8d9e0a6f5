#include "cli/Follow.h"

#include "cli/Interrupt.h"
#include "cli/Outlet.h"
#include "cli/Output.h"
#include "cli/TerminalSession.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

void beginSession(std::optional<TerminalSession>& session, const RunClient& run, Interaction interaction,
                  Outlet& screen)
{
    using Replies = terminal::Sieve::Replies;
    if (isatty(STDERR_FILENO) == 1)
        say(fmt::format("{} {}", interaction.greeting,
                        interaction.keys ? TerminalSession::wayOut : "Ctrl+C ends the run."));
    screen.allowDrawing(interaction.keys ? Replies::Allowed : Replies::Barred);
    session.emplace(run, std::move(interaction.keys));
}

} // namespace

Followed follow(RunClient& run, std::optional<Interaction> interaction)
{
    const InterruptHandler interrupts([&run] { run.cancel(); });
    std::array outlets{Outlet(STDOUT_FILENO), Outlet(STDERR_FILENO)};
    std::optional<TerminalSession> session;
    Followed followed;
    do {
        followed.last = run.next();
        if (const auto* accepted = std::get_if<RunAccepted>(&followed.last);
            accepted && accepted->repeated && isatty(STDERR_FILENO) == 1)
            say("The idempotency key matches the run " + accepted->id + ", so this is that run's result.");
        const auto* chunk = std::get_if<OutputChunk>(&followed.last);
        // Not before, so that Ctrl+C still cancels a run that waits in the queue.
        if (const auto* change = std::get_if<StateChange>(&followed.last);
            interaction && !session && (chunk || (change && change->state == RunState::Running)))
            beginSession(session, run, std::move(*interaction), outlets[0]);
        if (const Status written =
                chunk ? outlets.at(static_cast<size_t>(chunk->stream)).write(chunk->bytes) : Status();
            !written) {
            // As with `| head`, where the tool itself would have been ended.
            if (errno != EPIPE && !std::exchange(followed.outputLost, true))
                say(fmt::format("the tool's {} is incomplete: {}", nameOf(chunk->stream),
                                written.error().message));
            run.cancel();
        }
    } while (!std::holds_alternative<RunResult>(followed.last) &&
             !std::holds_alternative<Error>(followed.last));
    for (Outlet& outlet : outlets)
        outlet.finish();
    return followed;
}

} // namespace mayfly::cli
