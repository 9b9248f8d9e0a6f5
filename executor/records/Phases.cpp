#include "records/Phases.h"

#include "base/Time.h"

#include <map>

namespace mayfly {
namespace {

Phase phaseOf(RunState state)
{
    using enum RunState;
    switch (state) {
    case Received:
        return Phase::Unpacking;
    case Validated:
    case Authorized:
        return Phase::Authorizing;
    case Queued:
        return Phase::Queue;
    case Provisioning:
        return Phase::Provisioning;
    case Initializing:
        return Phase::Initializing;
    case Running:
    case TimedOut: // these three last while the tool is being stopped
    case LimitExceeded:
    case Cancelled:
        return Phase::Running;
    case CapturingOutput:
    case ValidatingOutput:
        return Phase::Capture;
    default:
        return Phase::Cleanup;
    }
}

} // namespace

std::vector<PhaseTime> phasesOf(const std::vector<StateChange>& states)
{
    std::map<Phase, Milliseconds> spent;
    bool hasRun = false;
    for (size_t next = 1; next < states.size(); ++next) {
        const StateChange& change = states[next - 1];
        const auto began = parseTimestamp(change.at);
        const auto ended = parseTimestamp(states[next].at);
        hasRun |= change.state == RunState::Running;
        const Phase phase = phaseOf(change.state);
        // The host's clock can be set back.
        if (began && ended)
            spent[phase == Phase::Running && !hasRun ? Phase::Cleanup : phase] +=
                std::max(std::chrono::round<Milliseconds>(*ended - *began), 0ms);
    }
    std::vector<PhaseTime> phases;
    phases.reserve(spent.size());
    for (const auto& [phase, time] : spent)
        phases.push_back({phase, time.count()});
    return phases;
}

} // namespace mayfly
