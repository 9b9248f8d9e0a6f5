#pragma once

#include "dossier/Dossier.h"
#include "report/Element.h"

namespace mayfly::report {

/// The sections on what the tool did: findings, processes, files and the network.
void addBehaviourSections(Element article, const Dossier& run);

} // namespace mayfly::report
