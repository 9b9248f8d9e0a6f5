#pragma once

#include "base/Json.h"
#include "policy/VerifiedPolicy.h"

namespace mayfly {

struct PodNames {
    std::string runId;
    std::string sandboxId;
    std::string manifestSha256;
};

/// The Pod of one run, as JSON. All that is not a name comes from the policy.
std::string podFor(const Policy& policy, const PolicyRef& ref, const PodNames& names);

/// Refuses a Pod whose spec the cluster has changed, but for the defaults and hints for scheduling that every
/// cluster adds.
Status checkAsAsked(const json::Reader& asked, const json::Reader& made);

} // namespace mayfly
