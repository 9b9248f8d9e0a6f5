#include "dossier/Conduct.h"

namespace mayfly {

Result<Behaviour> knownBehaviourOf(const Dossier& dossier)
{
    Behaviour whole = TRY(dossier.behaviour());
    const ChainLink* traffic = dossier.link(LinkKind::Traffic);
    if (traffic && (traffic->state == LinkState::Expired || traffic->state == LinkState::Withheld))
        return behaviour::remnantOf(dossier.result, whole.trace.gap.value_or(""));
    return whole;
}

Result<behaviour::Difference> compareBehaviour(const Dossier& older, const Dossier& newer)
{
    for (const Dossier* run : {&older, &newer}) {
        if (run->live)
            return refuse("the run {} has not ended yet", run->result.id);
        if (!run->verified())
            return refuse("the run {} does NOT verify: {}", run->result.id, run->problems().at(0).message);
    }
    const auto specimenOf = [](const Dossier& run, const Behaviour& seen) {
        return behaviour::Specimen{seen, run.manifest ? run.manifest->entry : "",
                                   run.result.policy ? run.result.policy->sha256 : ""};
    };
    const Behaviour before = TRY(knownBehaviourOf(older));
    const Behaviour after = TRY(knownBehaviourOf(newer));
    return behaviour::differenceOf(specimenOf(older, before), specimenOf(newer, after));
}

} // namespace mayfly
