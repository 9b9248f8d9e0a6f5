#pragma once

#include "lifecycle/Services.h"
#include "payload/RunRequest.h"

/// What a prepared layer adds to a run. By now a request names its layer by digest.
namespace mayfly {

/// The tool's command line. If the tool is a layer, `launch` becomes that of the layer's command.
Result<std::vector<std::string>> commandFor(const Services& services, const RunRequest& request,
                                            Launch& launch);

/// Refuses a layer that was altered or revoked, or that does not fit the image.
Status addLayer(const Services& services, const std::string& digest, Authority& authority, Workload& workload,
                RunResult& result);

} // namespace mayfly
