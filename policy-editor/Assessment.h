#pragma once

#include "policy-editor/PolicyStock.h"
#include "policy/Comparison.h"
#include "policy/Validation.h"

namespace mayfly::editor {

/// All that there is to say about a draft, in the light of what its home has.
struct Assessment {
    /// Empty unless the text is a valid policy.
    std::optional<Policy> policy;
    std::optional<Policy> baseline;
    /// Any of these stands in the way of signing.
    std::vector<PolicyRemark> problems;
    std::vector<PolicyRemark> warnings;
    std::vector<PolicyChange> changes;

    static Assessment of(const std::string& text, const PolicyStock& stock);
};

} // namespace mayfly::editor
