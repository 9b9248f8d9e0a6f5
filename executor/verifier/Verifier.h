#pragma once

#include "base/Files.h"
#include "trust/Keys.h"
#include "verifier/VerifierProtocol.h"

namespace mayfly::verifier {

/// Fails unless every resource is seen: a way of looking that misses the living proves nothing about the
/// dead.
Result<std::string> answer(const Witness& request, const PrivateKey& key, const Path& clusterFile);

Result<std::string> answer(const CheckAbsence& request, const PrivateKey& key, const Path& clusterFile);

} // namespace mayfly::verifier
