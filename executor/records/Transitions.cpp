#include "records/Transitions.h"

#include "base/Text.h"

namespace mayfly {
namespace {

std::vector<Transition> makeTable()
{
    using enum RunState;
    using States = std::vector<RunState>;
    const States& steps = mainPath();
    const std::vector<std::pair<States, States>> branches{
        {{Received, Validated, Authorized}, {Rejected}},
        {{Provisioning, Initializing}, {ProvisionFailed}},
        {{ProvisionFailed}, {Cleaning}},
        {{Running}, {TimedOut, LimitExceeded}},
        {{TimedOut, LimitExceeded, Cancelled}, {CapturingOutput}},
        {steps, {Cancelled, Interrupted}},
        {{TimedOut, LimitExceeded, ProvisionFailed, Cancelled}, {Interrupted}},
        {{CapturingOutput, Cancelled, Interrupted}, {Terminating}},
        {{VerifyingCleanup}, {Succeeded, Failed, TimedOut, LimitExceeded, ProvisionFailed, CleanupFailed}},
        // Unpacking has a jail too, and it comes before the decision.
        {{Rejected}, {CleanupFailed}},
        {{CleanupFailed}, {Quarantined}},
    };

    std::vector<Transition> table;
    for (size_t step = 1; step < steps.size(); ++step)
        table.push_back({steps[step - 1], steps[step]});
    for (const auto& [sources, destinations] : branches) {
        for (const RunState from : sources) {
            for (const RunState to : destinations)
                table.push_back({from, to});
        }
    }
    return table;
}

} // namespace

const std::vector<RunState>& mainPath()
{
    using enum RunState;
    static const std::vector steps{Received,         Validated,    Authorized, Queued,
                                   Provisioning,     Initializing, Running,    CapturingOutput,
                                   ValidatingOutput, Terminating,  Cleaning,   VerifyingCleanup};
    return steps;
}

const std::vector<Transition>& transitions()
{
    static const std::vector<Transition> table = makeTable();
    return table;
}

bool isLegal(Transition step)
{
    return contains(transitions(), step);
}

} // namespace mayfly
