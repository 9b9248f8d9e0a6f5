#pragma once

#include "kubernetes/Pods.h"
#include "lifecycle/Provider.h"

namespace mayfly {

struct PodUnderInspection {
    /// Its spec is known to be the one that was asked for.
    const kubernetes::PodView& pod;
    const std::string& networkPolicyUid;
    const guest::Prepare& order;
    const guest::Ready& ready;
};

/// Records what the API server and the runner say is in force, and fails unless it is what the policy
/// demands.
Result<Enforcement> inspectPod(const PodUnderInspection& subject);

} // namespace mayfly
