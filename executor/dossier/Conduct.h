#pragma once

#include "behaviour/Difference.h"
#include "dossier/Dossier.h"

namespace mayfly {

/// The run's behaviour or, where its content is gone, the findings and hosts that its result still has.
Result<Behaviour> knownBehaviourOf(const Dossier& dossier);

/// What each run did that the other did not. Refuses a record that is live or does not verify.
Result<behaviour::Difference> compareBehaviour(const Dossier& older, const Dossier& newer);

} // namespace mayfly
