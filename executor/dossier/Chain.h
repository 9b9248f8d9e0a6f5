#pragma once

#include "dossier/Dossier.h"

namespace mayfly {

struct ChainContext {
    const EvidenceSource& source;
    const TrustedKeys& keys;
    /// The log says that retention removed this run's content.
    bool expired = false;
    /// Links that are reached after a stop come out broken.
    std::stop_token stop;
};

/// Checks all that `dossier.result` names, from the policy to the absence receipt, and that they agree with
/// it. Adds their links and documents to the dossier. These are the only checks of a chain: the engine's, the
/// audit's and a bundle's.
void followChain(Dossier& dossier, const ChainContext& context);

/// Fails, after the last chunk, if the bytes are present and do not have this digest.
Result<Holding> streamChecked(const EvidenceSource& source, const std::string& sha256, const ChunkSink& sink);

} // namespace mayfly
