#pragma once

#include "base/Fields.h"

#include <array>

namespace mayfly {

/// A final status is a state too: the last one of a run, but for QUARANTINED after CLEANUP_FAILED.
enum class RunState {
    Received,
    Validated,
    Authorized,
    Queued,
    Provisioning,
    Initializing,
    Running,
    CapturingOutput,
    ValidatingOutput,
    Terminating,
    Cleaning,
    VerifyingCleanup,
    Succeeded,
    Failed,
    TimedOut,
    Cancelled,
    LimitExceeded,
    ProvisionFailed,
    Interrupted,
    Rejected,
    CleanupFailed,
    Quarantined,
};

constexpr auto namesOf(RunState)
{
    return std::to_array<std::string_view>(
        {"RECEIVED",          "VALIDATED",        "AUTHORIZED",  "QUEUED",
         "PROVISIONING",      "INITIALIZING",     "RUNNING",     "CAPTURING_OUTPUT",
         "VALIDATING_OUTPUT", "TERMINATING",      "CLEANING",    "VERIFYING_CLEANUP",
         "SUCCEEDED",         "FAILED",           "TIMED_OUT",   "CANCELLED",
         "LIMIT_EXCEEDED",    "PROVISION_FAILED", "INTERRUPTED", "REJECTED",
         "CLEANUP_FAILED",    "QUARANTINED"});
}

/// Judges Mayfly, not the tool.
enum class Outcome {
    /// Executed once, receipts verified, absence proven.
    Pass,
    /// A check showed something wrong.
    Fail,
    /// It could not be established.
    Error,
};

constexpr auto namesOf(Outcome)
{
    return std::to_array<std::string_view>({"PASS", "FAIL", "ERROR"});
}

} // namespace mayfly
