#pragma once

#include "records/Footprint.h"

/// What the verifier signs.
namespace mayfly {

struct Sighting {
    static constexpr std::string_view jwsType = "mayfly.sighting.v1";

    std::string sandboxId;
    std::string seenAt;
    /// The ledger's resources, and the processes and namespace that the verifier found for itself.
    std::vector<Resource> resources;
    MAYFLY_FIELDS(sandboxId, seenAt, resources)
};

struct ResourceCheck {
    ResourceKind kind{};
    std::string role;
    std::string identity;
    bool seenAlive = false;
    /// How it was looked for after teardown.
    std::string method;
    bool absent = false;
    /// Where it was found, if it was.
    std::vector<std::string> foundAt;
    MAYFLY_FIELDS(kind, role, identity, seenAlive, method, absent, foundAt)
};

struct AbsenceReceipt {
    static constexpr std::string_view jwsType = "mayfly.absence-receipt.v1";

    std::optional<std::string> runId;
    std::string sandboxId;
    std::optional<std::string> executionReceiptSha256;
    std::optional<std::string> seenAliveAt;
    std::string checkedAt;
    bool absent = false;
    std::vector<ResourceCheck> resources;
    int64_t processesExamined = 0;
    /// Those whose descriptors this user may not read.
    int64_t processesUnreadable = 0;
    MAYFLY_FIELDS(runId, sandboxId, executionReceiptSha256, seenAliveAt, checkedAt, absent, resources,
                  processesExamined, processesUnreadable)
};

/// A sandbox whose absence could not be proven.
struct Quarantine {
    std::string sandboxId;
    std::optional<std::string> runId;
    std::string since;
    std::string reason;
    std::vector<ResourceCheck> survivors;
    MAYFLY_FIELDS(sandboxId, runId, since, reason, survivors)
};

} // namespace mayfly
