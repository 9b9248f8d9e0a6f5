#pragma once

#include "wire/Channel.h"
#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// Tells the host what the tool has left, apart from decoys that it has not changed. The host decides what it
/// will take.
Result<std::vector<ArtifactOffer>> offerArtifacts(wire::Channel& host, const ListArtifacts& listing,
                                                  const std::vector<Decoy>& decoys);
Status sendArtifact(wire::Channel& host, const ListArtifacts& listing, const ArtifactOffer& offer);

} // namespace mayfly::guest
