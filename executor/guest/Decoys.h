#pragma once

#include "wire/GuestProtocol.h"

namespace mayfly::guest {

/// Writes each as its owner would have, some time ago.
Status plantDecoys(const std::vector<Decoy>& decoys, const Confinement& owner);

} // namespace mayfly::guest
