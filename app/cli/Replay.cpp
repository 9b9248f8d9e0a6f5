#include "cli/Commands.h"
#include "cli/Outlet.h"
#include "cli/Output.h"
#include "cli/UserTerminal.h"
#include "dossier/Dossier.h"

#include <unistd.h>

#include <thread>

namespace mayfly::cli {
namespace {

struct Pace {
    int64_t speed = 1;
    int64_t longestPauseSeconds = 5;
};

using Transcript = std::array<std::string, 2>;

/// Whole, because only its last byte shows that it is what the tool printed.
Result<Transcript> transcriptOf(const Dossier& dossier)
{
    Transcript transcript;
    for (const OutputDigest& output : dossier.result.output) {
        TRY(dossier
                .stream(output.sha256,
                        [&](std::string_view part) {
                            transcript.at(static_cast<size_t>(output.stream)) += part;
                            return Status();
                        })
                .during(fmt::format("the tool's {}", nameOf(output.stream))));
    }
    return transcript;
}

void warnIfWindowIsSmaller(const std::vector<Moment>& moments)
{
    const TerminalSize here = user_terminal::size();
    TerminalSize needed{0, 0};
    for (const Moment& moment : moments) {
        const TerminalSize then = moment.terminal.value_or(needed);
        needed = {std::max(needed.columns, then.columns), std::max(needed.rows, then.rows)};
    }
    if (isatty(STDOUT_FILENO) == 1 && (needed.columns > here.columns || needed.rows > here.rows))
        say(fmt::format(
            "The tool's terminal was {} by {}, and this one is {} by {}, so it may look different.",
            needed.columns, needed.rows, here.columns, here.rows));
}

Status play(const Transcript& transcript, std::vector<Moment> moments, const Pace& pace)
{
    std::array outlets{Outlet(STDOUT_FILENO), Outlet(STDERR_FILENO)};
    if (!moments.empty() && moments.front().terminal)
        outlets[0].allowDrawing(terminal::Sieve::Replies::Barred);
    // A run from before there were recordings has only this one.
    moments.push_back({0, std::ssize(transcript[0]), std::ssize(transcript[1])});

    std::array<int64_t, 2> shown{};
    int64_t lastMs = 0;
    Status written;
    for (auto moment = moments.begin(); written && moment != moments.end(); ++moment) {
        const Milliseconds pause((moment->atMs - std::exchange(lastMs, moment->atMs)) / pace.speed);
        std::this_thread::sleep_for(std::min<Milliseconds>(pause, Seconds(pace.longestPauseSeconds)));
        const std::array due{moment->stdoutBytes, moment->stderrBytes};
        for (size_t stream = 0; written && stream < due.size(); ++stream) {
            const int64_t end =
                std::clamp<int64_t>(due.at(stream), shown.at(stream), std::ssize(transcript.at(stream)));
            const int64_t start = std::exchange(shown.at(stream), end);
            written =
                outlets.at(stream).write(std::string_view(transcript.at(stream)).substr(start, end - start));
        }
    }
    const bool readerLeft = !written && errno == EPIPE;
    for (Outlet& outlet : outlets)
        outlet.finish();
    return readerLeft ? Status() : written;
}

Result<int> replay(const Home& home, const std::string& id, const Pace& pace)
{
    constexpr int64_t day = 86400;
    if (pace.speed < 1 || pace.longestPauseSeconds < 0 || pace.longestPauseSeconds > day)
        return refuse("--speed must be 1 or more, and --longest-pause from 0 to {}", day);
    TRY(checkInitialised(home));
    const Dossier dossier = TRY(readDossier(home, id));
    if (dossier.live)
        return refuse("the run {} has not finished", id);
    if (!dossier.verified())
        say(Error{"this run is UNVERIFIED: " + dossier.problems().front().message,
                  "`mayfly evidence verify` says more."});
    if (!dossier.result.reached(RunState::Running))
        return refuse("the tool of the run {} never started, so there is nothing to replay", id);
    const Transcript transcript = TRY(transcriptOf(dossier));
    std::vector<Moment> moments = dossier.recording.value_or(Recording()).moments;
    warnIfWindowIsSmaller(moments);
    TRY(play(transcript, std::move(moments), pace));
    return dossier.verified() ? 0 : 1;
}

} // namespace

void addReplay(Command parent)
{
    const Command command =
        parent.subcommand("replay", "Show a finished run's output again, with its timing");
    const auto& id = command.required("ID", "The run");
    auto& pace = command.make<Pace>();
    command.option("--speed N", pace.speed, "Play this many times as fast");
    command.option("--longest-pause SECONDS", pace.longestPauseSeconds,
                   "Cut pauses down to this; 0 for none");
    command.does([&](const EngineClient& engine) { return replay(engine.home(), id, pace); });
}

} // namespace mayfly::cli
