#pragma once

#include "policy/Policy.h"

#include <vector>

namespace mayfly {

/// A problem with a policy, or a warning about it.
struct PolicyRemark {
    /// The key of the field that it is about. Empty if there is none, as for an unknown key.
    std::string field;
    /// A problem's begins with its exact place, such as `runtimes[1]`.
    std::string message;
    std::string suggestion;
    MAYFLY_FIELDS(field, message, suggestion)

    [[nodiscard]] std::string text() const { return Error{message, suggestion}.text(); }
};

/// All that is wrong with a policy's JSON.
std::vector<PolicyRemark> problemsIn(std::string_view text);

/// What is wrong between its fields. `problemsIn` includes these.
std::vector<PolicyRemark> contradictionsIn(const Policy& policy);

/// Succeeds if there are none.
Status refusalFor(const std::vector<PolicyRemark>& problems);

} // namespace mayfly
