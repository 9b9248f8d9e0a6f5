#pragma once

#include "cli/Command.h"
#include "policy/Policy.h"

/// The ways to understand a policy before relying on it.
namespace mayfly::cli {

/// Declares check, diff, draft, history, schema and fields.
void addPolicyReview(Command policy);

/// Valid, and not expired.
Result<Policy> readDraft(const Path& file);

/// What a tool can and cannot do, and the warnings.
Result<int> printSummary(const Policy& policy);

/// On stderr: how the draft differs from what it will replace, and the warnings.
Status sayWhatChanges(const Home& home, const Policy& draft);

/// Signs the draft in `file` for a trial, and puts the request under it.
Status makeTrial(const Home& home, const Path& file, RunRequest& request);

} // namespace mayfly::cli
