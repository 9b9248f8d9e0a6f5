#pragma once

#include "base/Result.h"

namespace mayfly::selftest {

class Rig;
using RunId = std::string;

/// Gives the run that showed the property, or says what it expected and what it saw. Raise a test's version
/// in the catalogue when its check comes to demand something else.
using Check = Result<RunId>(Rig&);

// ToolChecks.cpp
Check pythonRuns, nodeRuns, inputIsReadable;
// IsolationChecks.cpp
Check overreachIsRefused, hostSecretsAreAbsent, tenantsAreApart;
// NetworkChecks.cpp
Check metadataIsBlocked, networkIsBlocked;
// LimitChecks.cpp
Check memoryIsLimited, timeIsLimited, processesAreLimited, diskIsLimited;
// FaultChecks.cpp
Check cancellingEndsEverything, lostSupervisorEndsTheVm, survivorIsQuarantined, lostEngineIsReconciled;
// IntakeChecks.cpp
Check hostileFilesAreRefused, alteredImageIsRefused;

} // namespace mayfly::selftest
