#pragma once

#include "gateway/Gateway.h"
#include "lifecycle/Provider.h"
#include "secrets/SecretStore.h"

namespace mayfly {

/// Reads each secret that the policy grants, and gives the tool a placeholder for it.
Status lendSecrets(const SecretStore& store, const Policy& policy, Workload& workload);

/// Adds the gateway's jail and its leases to the sandbox's ledger entry, and then starts it. The verifier is
/// to witness the sandbox afterwards. Null if the policy denies the network.
Result<std::unique_ptr<Gateway>> startGateway(const Commission& commission, Claim& claim,
                                              const Workload& workload);

} // namespace mayfly
