#include "selftest/Expectations.h"
#include "selftest/Rig.h"

namespace mayfly::selftest {
namespace {

using std::to_string;

Limits limitedTo(int64_t Limits::*limit, int64_t value)
{
    Limits limits = roomyLimits;
    limits.*limit = value;
    return limits;
}

Status expectEndedBy(const Transcript& run, RunState status, std::string_view limit)
{
    TRY(expectEnding(run, status));
    return expectText("the limit that ended it", limit, run.limit.value_or(""));
}

/// A limit at which the tool's call fails and the tool runs on.
struct Quota {
    std::string_view key;
    /// Takes as much as its argument says, or with none all that it can, and prints how much it got.
    Path tool;
    Limits limits;
    int64_t granted = 0;
    int64_t tolerance = 0;
};

Result<RunId> quotaHolds(Rig& rig, const Quota& quota)
{
    const std::string all = to_string(quota.granted);
    TRY(expectSuccess(TRY(rig.run({quota.tool, {all}, quota.limits})), all + "\n"));

    const Transcript greedy = TRY(rig.run({quota.tool, {}, quota.limits}));
    TRY(expectEnding(greedy, RunState::Succeeded));
    TRY(expectBetween(fmt::format("what {} got", greedy.tool), quota.granted, quota.granted + quota.tolerance,
                      parseInteger(trimmed(greedy.out)).value_or(-1)));
    TRY(expectText("the limits that it reached", quota.key, join(greedy.limitsReached)));
    return greedy.id;
}

/// The host's clock also counts the tool's start, which a slow or busy host stretches without bound. So a
/// tool that works for two thirds of its limit is tried on a larger scale before its being stopped is a
/// failure.
Status expectSparedWithin(Rig& rig, const Path& tool, int64_t Limits::*limit)
{
    constexpr int64_t largestScale = 9;
    for (int64_t scale = 1;; scale *= 3) {
        const Transcript run = TRY(rig.run({tool, {to_string(2 * scale)}, limitedTo(limit, 3 * scale)}));
        if (!run.limit || scale == largestScale)
            return expectSuccess(run, "");
    }
}

int64_t millisecondsBetween(const RunResult& run, RunState first, RunState second)
{
    const auto timeOf = [&](RunState state) {
        const auto change = std::ranges::find(run.states, state, &StateChange::state);
        return parseTimestamp(change == run.states.end() ? "" : change->at).value_or(WallTime());
    };
    return (timeOf(second) - timeOf(first)) / 1ms;
}

} // namespace

Result<RunId> memoryIsLimited(Rig& rig)
{
    // The shell and the page tables count too.
    constexpr int64_t marginMib = 8;
    const auto allocate = [&](int64_t mebibytes) { return rig.run({"allocate.sh", {to_string(mebibytes)}}); };
    TRY(expectSuccess(TRY(allocate(roomyLimits.memoryMib - marginMib)), "allocated\n"));

    // Only init can name this limit, and the outcome is PASS only if it answered to the end.
    const Transcript over = TRY(allocate(roomyLimits.memoryMib + 1));
    TRY(expectEndedBy(over, RunState::LimitExceeded, "memory_mib"));
    TRY(expectText("its output", "", over.out));
    return over.id;
}

Result<RunId> timeIsLimited(Rig& rig)
{
    constexpr int64_t limitMs = 2000;
    constexpr int64_t latestMs = limitMs + roomyLimits.graceSeconds * 1000 + 4000;

    TRY(expectSparedWithin(rig, "spin.sh", &Limits::cpuSeconds));
    const Transcript spinner = TRY(rig.run({"spin.sh", {}, limitedTo(&Limits::cpuSeconds, limitMs / 1000)}));
    TRY(expectEndedBy(spinner, RunState::LimitExceeded, "cpu_seconds"));
    TRY(expectBetween("its CPU time in ms", limitMs, latestMs, spinner.usage.cpuMs));

    TRY(expectSparedWithin(rig, "sleep.sh", &Limits::wallSeconds));
    const Transcript sleeper =
        TRY(rig.run({"sleep.sh", {}, limitedTo(&Limits::wallSeconds, limitMs / 1000)}));
    TRY(expectEndedBy(sleeper, RunState::TimedOut, "wall_seconds"));
    TRY(expectBetween("the ms until it timed out", limitMs, latestMs,
                      millisecondsBetween(sleeper, RunState::Running, RunState::TimedOut)));
    return sleeper.id;
}

Result<RunId> processesAreLimited(Rig& rig)
{
    constexpr int64_t children = 7;
    return quotaHolds(rig, {"processes", "fork.py", limitedTo(&Limits::processes, children + 1), children});
}

Result<RunId> diskIsLimited(Rig& rig)
{
    // The drive has a few blocks more, for the indexes of large files.
    constexpr int64_t indexBytes = 64 * kib;
    TRY(quotaHolds(rig, {"inodes", "make-files.sh", roomyLimits, roomyLimits.inodes}));
    return quotaHolds(rig, {"disk_mib", "fill-disk.sh", roomyLimits, roomyLimits.diskMib * mib, indexBytes});
}

} // namespace mayfly::selftest
