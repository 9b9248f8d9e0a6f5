#pragma once

#include "base/Home.h"
#include "policy/Policy.h"
#include "records/RunResult.h"

#include <stop_token>

/// What the console asks of a home before anything is run. These calls block, and may start the engine.
namespace mayfly::ui {

struct PolicyChoice {
    std::string name;
    /// Or why no run can use it.
    Result<Policy> policy;
    /// For a draft, the token under which it can be tried.
    std::optional<std::string> trial;
};

/// Empty if the home is not set up, or its set-up was interrupted before any policy was signed.
Result<std::vector<PolicyChoice>> surveyPolicies(const Home& home);

/// Boots a guest under the default policy, or else any that can be used, if there is no template for it yet.
Result<Accelerator> surveyAccelerator(const Home& home, const std::stop_token& stop);

} // namespace mayfly::ui
