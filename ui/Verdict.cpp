#include "ui/Verdict.h"

#include <QCoreApplication>

namespace mayfly::ui {

std::optional<Concern> worstFindingOf(const RunResult& result)
{
    if (!result.findings || result.findings->empty())
        return std::nullopt;
    return std::ranges::max_element(*result.findings, {}, &Finding::severity)->severity;
}

Verdict verdictOn(const RunResult& result)
{
    const bool cancelled = result.status == RunState::Cancelled;
    if (!result.cleanup.absent)
        return {Tone::Danger, QCoreApplication::translate("Verdict", "Needs attention")};
    if (!result.reached(RunState::Running))
        return {cancelled ? Tone::Caution : Tone::Danger, QCoreApplication::translate("Verdict", "Not run")};
    if (result.outcome != Outcome::Pass)
        return {Tone::Danger, QCoreApplication::translate("Verdict", "Not verified")};
    if (worstFindingOf(result) == Concern::High)
        return {Tone::Danger, QCoreApplication::translate("Verdict", "Serious finding")};
    // A tool can cause a gap in its trace, and must not earn a green line by that.
    const bool hasGap = result.findings && std::ranges::any_of(*result.findings, [](const Finding& finding) {
                            return finding.kind == "trace-partial";
                        });
    if (result.status == RunState::Succeeded && (hasGap || worstFindingOf(result) == Concern::Medium))
        return {Tone::Caution, QCoreApplication::translate("Verdict", "Needs review")};
    if (result.status == RunState::Succeeded)
        return {result.limitsReached.empty() ? Tone::Good : Tone::Caution,
                QCoreApplication::translate("Verdict", "Finished")};
    if (result.status == RunState::Failed)
        return {Tone::Caution, QCoreApplication::translate("Verdict", "Tool failed")};
    return {Tone::Caution, QCoreApplication::translate("Verdict", "Stopped")};
}

} // namespace mayfly::ui
