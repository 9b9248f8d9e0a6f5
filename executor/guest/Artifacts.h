#pragma once

#include "wire/Channel.h"
#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// Tells the host what is in /workspace/output. The host decides what it will take.
Result<std::vector<ArtifactOffer>> offerArtifacts(wire::Channel& host, int64_t most);
Status sendArtifact(wire::Channel& host, const ArtifactOffer& offer);

} // namespace mayfly::guest
