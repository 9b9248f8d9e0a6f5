#pragma once

#include "evidence/Trust.h"
#include "lifecycle/Services.h"
#include "payload/RunRequest.h"

namespace mayfly {

/// As the log has it at this moment.
Result<Trust> currentTrust(const Services& services);

/// Refuses if the policy, the image, the layer or the signer of one of them has been revoked.
Status checkInForce(const Services& services, const Authority& authority);

/// The installed policy of this name, if it is signed, unexpired, not revoked and not older than one seen
/// before.
Result<VerifiedPolicy> currentPolicy(const Services& services, const std::string& name);

/// The draft that the request is a trial of, or else the current policy that it names.
Result<VerifiedPolicy> policyFor(const Services& services, const RunRequest& request);

Result<Authority> authorize(const Services& services, const VerifiedPolicy& policy,
                            const std::string& tenant);

/// Verifies a signed policy, and installs it if its version rises. A refusal is logged.
Result<PolicyRef> installPolicy(const Services& services, const std::string& token);

} // namespace mayfly
