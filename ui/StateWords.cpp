#include "ui/StateWords.h"

#include <QCoreApplication>
#include <QLocale>

namespace mayfly::ui {
namespace {

struct StateWording {
    const char* title;
    const char* meaning;
};

/// In the order of RunState.
constexpr auto stateWordings = std::to_array<StateWording>({
    {QT_TRANSLATE_NOOP("State", "Received"),
     QT_TRANSLATE_NOOP("State", "The request is on record, and its files are being unpacked in a jail.")},
    {QT_TRANSLATE_NOOP("State", "Validated"),
     QT_TRANSLATE_NOOP("State", "The files are sound, and the policy is being checked.")},
    {QT_TRANSLATE_NOOP("State", "Authorized"),
     QT_TRANSLATE_NOOP("State", "A signed policy allows this run.")},
    {QT_TRANSLATE_NOOP("State", "Queued"), QT_TRANSLATE_NOOP("State", "It waits for its share of the host.")},
    {QT_TRANSLATE_NOOP("State", "Provisioning"),
     QT_TRANSLATE_NOOP("State", "A microVM or a Pod is being made for it.")},
    {QT_TRANSLATE_NOOP("State", "Initializing"),
     QT_TRANSLATE_NOOP("State", "Isolation and limits are confirmed before the tool may start.")},
    {QT_TRANSLATE_NOOP("State", "Running"), QT_TRANSLATE_NOOP("State", "The tool runs, once.")},
    {QT_TRANSLATE_NOOP("State", "Capturing output"),
     QT_TRANSLATE_NOOP("State",
                       "All of the tool's processes are dead, and its artifacts are being fetched.")},
    {QT_TRANSLATE_NOOP("State", "Validating output"),
     QT_TRANSLATE_NOOP("State", "The artifacts are checked against the policy.")},
    {QT_TRANSLATE_NOOP("State", "Terminating"), QT_TRANSLATE_NOOP("State", "The sandbox is being ended.")},
    {QT_TRANSLATE_NOOP("State", "Cleaning"),
     QT_TRANSLATE_NOOP("State", "All that the sandbox had is being removed.")},
    {QT_TRANSLATE_NOOP("State", "Verifying cleanup"),
     QT_TRANSLATE_NOOP("State", "A second program looks for anything that is left.")},
    {QT_TRANSLATE_NOOP("State", "Succeeded"),
     QT_TRANSLATE_NOOP("State", "The tool exited with 0, and cleanup is proven.")},
    {QT_TRANSLATE_NOOP("State", "Failed"),
     QT_TRANSLATE_NOOP("State", "The tool exited with another code, and cleanup is proven.")},
    {QT_TRANSLATE_NOOP("State", "Timed out"), QT_TRANSLATE_NOOP("State", "The tool ran into its deadline.")},
    {QT_TRANSLATE_NOOP("State", "Cancelled"),
     QT_TRANSLATE_NOOP("State", "Somebody asked for the run to end.")},
    {QT_TRANSLATE_NOOP("State", "Limit exceeded"),
     QT_TRANSLATE_NOOP("State", "The tool used more memory, CPU time or output than its policy allows.")},
    {QT_TRANSLATE_NOOP("State", "Provision failed"),
     QT_TRANSLATE_NOOP("State", "No sandbox could be made ready, so the tool never started.")},
    {QT_TRANSLATE_NOOP("State", "Interrupted"),
     QT_TRANSLATE_NOOP("State",
                       "The sandbox, its supervisor or the engine was lost. The tool is not run again.")},
    {QT_TRANSLATE_NOOP("State", "Rejected"),
     QT_TRANSLATE_NOOP("State", "The request was refused before any sandbox was made.")},
    {QT_TRANSLATE_NOOP("State", "Cleanup failed"),
     QT_TRANSLATE_NOOP("State", "Something survived teardown, or the verifier could not look.")},
    {QT_TRANSLATE_NOOP("State", "Quarantined"),
     QT_TRANSLATE_NOOP("State", "New runs are refused until cleanup is proven or somebody releases it.")},
});
static_assert(stateWordings.size() == namesOf(RunState()).size());

} // namespace

QString titleOf(RunState state)
{
    return QCoreApplication::translate("State", stateWordings.at(static_cast<size_t>(state)).title);
}

QString meaningOf(RunState state)
{
    return QCoreApplication::translate("State", stateWordings.at(static_cast<size_t>(state)).meaning);
}

std::optional<Tone> toneOf(RunState state)
{
    using enum RunState;
    switch (state) {
    case Succeeded:
        return Tone::Good;
    case Failed:
    case TimedOut:
    case Cancelled:
    case LimitExceeded:
    case Rejected:
        return Tone::Caution;
    case ProvisionFailed:
    case Interrupted:
    case CleanupFailed:
    case Quarantined:
        return Tone::Danger;
    default:
        return std::nullopt;
    }
}

QString stateOf(const Glance& run)
{
    // The engine can fail before it has a final status to give.
    const RunState state = run.states.back().state;
    return run.ended && !toneOf(state) ? QCoreApplication::translate("State", "Not recorded")
                                       : titleOf(state);
}

QIcon shapeOf(const Glance& run)
{
    const RunState state = run.states.back().state;
    if (run.ended)
        return theme::icon(toneOf(state).value_or(Tone::Danger));
    return state == RunState::Queued ? theme::icon("pending", Colour::Muted)
                                     : theme::icon("current", Colour::Accent);
}

QString briefly(Milliseconds time)
{
    const int64_t ms = std::max<int64_t>(time.count(), 0);
    if (time < 1s)
        return QCoreApplication::translate("Time", "%1 ms").arg(ms);
    if (time < 100s)
        return QCoreApplication::translate("Time", "%1 s")
            .arg(QLocale().toString(static_cast<double>(ms) / 1000, 'f', 1));
    if (ms % 60'000 == 0)
        return QCoreApplication::translate("Time", "%1 min").arg(ms / 60'000);
    return QCoreApplication::translate("Time", "%1 min %2 s").arg(ms / 60'000).arg(ms / 1000 % 60);
}

} // namespace mayfly::ui
