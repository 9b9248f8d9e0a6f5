#pragma once

#include "gateway/Gateway.h"
#include "lifecycle/Provider.h"

namespace mayfly {

/// Adds the gateway's jail and its leases to the sandbox's ledger entry, and then starts it. The verifier is
/// to witness the sandbox afterwards. Null if the policy denies the network.
Result<std::unique_ptr<Gateway>> startGateway(const Commission& commission, Claim& claim,
                                              const Workload& workload);

} // namespace mayfly
