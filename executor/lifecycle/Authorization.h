#pragma once

#include "lifecycle/Services.h"

namespace mayfly {

/// The installed policy of this name, if it is signed, unexpired and not older than one seen before.
Result<VerifiedPolicy> currentPolicy(const Services& services, const std::string& name);

Result<Authority> authorize(const Services& services, const VerifiedPolicy& policy,
                            const std::string& tenant);

/// Verifies a signed policy, and installs it if its version rises. A refusal is logged.
Result<PolicyRef> installPolicy(const Services& services, const std::string& token);

} // namespace mayfly
