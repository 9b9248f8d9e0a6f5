#include "dossier/RunDraft.h"

#include "base/Account.h"
#include "dossier/Dossier.h"

namespace mayfly {

Result<FittedPolicy> draftFromRun(const Home& home, const std::string& runId)
{
    const Dossier dossier = TRY(readDossier(home, runId));
    if (dossier.live)
        return refuse("the run {} has not ended yet", runId);
    if (!dossier.verified())
        return refuse("the evidence of the run {} does not verify", runId)
            .withCure("`mayfly evidence verify` says why.");
    if (!dossier.policy || !dossier.result.reached(RunState::Running))
        return refuse("the tool of the run {} never started, so there is nothing to fit a policy to", runId);
    const Behaviour behaviour = dossier.behaviourRecord ? TRY(dossier.behaviour()) : Behaviour();
    FittedPolicy fitted = fitPolicy(*dossier.policy, dossier.result, behaviour, accountName());
    if (!dossier.recording || dossier.recording->moments.empty() ||
        !dossier.recording->moments.front().terminal)
        fitted.policy.terminal.allow = false;
    if (!dossier.behaviourRecord || (behaviour.traffic.contacts.empty() && !dossier.result.network.empty()))
        fitted.notes.emplace_back("The evidence does not hold this run's traffic, so no host is listed.");
    return fitted;
}

} // namespace mayfly
