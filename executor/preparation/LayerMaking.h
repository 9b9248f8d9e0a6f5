#pragma once

#include "preparation/PackageList.h"

namespace mayfly {

/// Has a jailed worker turn what the build left into a filesystem, completes the description, signs it and
/// installs the layer.
Result<api::LayerStatus> makeLayer(const EngineClient& engine, LayerDescription description,
                                   const PackageList& packages, const Stage& built, const PrivateKey& key,
                                   const Errand& errand);

} // namespace mayfly
