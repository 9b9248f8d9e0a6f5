#include "ui/Verdict.h"

#include <QCoreApplication>

namespace mayfly::ui {

Verdict verdictOn(const RunResult& result)
{
    const bool cancelled = result.status == RunState::Cancelled;
    if (!result.cleanup.absent)
        return {Tone::Danger, QCoreApplication::translate("Verdict", "Needs attention")};
    if (!result.reached(RunState::Running))
        return {cancelled ? Tone::Caution : Tone::Danger, QCoreApplication::translate("Verdict", "Not run")};
    if (result.outcome != Outcome::Pass)
        return {Tone::Danger, QCoreApplication::translate("Verdict", "Not verified")};
    if (result.status == RunState::Succeeded)
        return {result.limitsReached.empty() ? Tone::Good : Tone::Caution,
                QCoreApplication::translate("Verdict", "Finished")};
    if (result.status == RunState::Failed)
        return {Tone::Caution, QCoreApplication::translate("Verdict", "Tool failed")};
    return {Tone::Caution, QCoreApplication::translate("Verdict", "Stopped")};
}

} // namespace mayfly::ui
