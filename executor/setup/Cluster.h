#pragma once

#include "kubernetes/Kubectl.h"
#include "setup/Doctor.h"

namespace mayfly {

/// What the user leaves empty is what their own kubectl would take.
struct ClusterChoice {
    std::string kubectl;
    kubernetes::Credential engine;
    kubernetes::Credential verifier;
};

/// Settles every default now, since the engine has none of its user's environment, and a later
/// `kubectl config use-context` must not move it. Contacts no cluster.
Result<kubernetes::Connection> connectCluster(const Home& home, ClusterChoice choice);

/// Asks the connected cluster whether it can serve the home's policies. Empty if the home has no use for one.
std::vector<Diagnosis> diagnoseCluster(const Home& home);

} // namespace mayfly
