#pragma once

#include "api/EngineClient.h"

namespace mayfly {

/// The parcel for what a user gave as TOOL. A file or folder of that name comes first. Otherwise it is a
/// prepared layer, which is then named in the request, by digest.
Result<Parcel> collectTool(const EngineClient& engine, const std::string& tool,
                           const std::vector<Path>& inputs, RunRequest& request);

} // namespace mayfly
