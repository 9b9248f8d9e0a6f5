#pragma once

#include "api/BrokerDocuments.h"

namespace mayfly::api {

struct Screening {
    enum class Objection { StaleManifest, StalePolicy, RequestIdReused };

    std::optional<Objection> objection;
    /// Fit for the caller to read.
    std::string detail;
    /// The finished run that this very request started before.
    std::optional<RunResult> earlier;
    MAYFLY_FIELDS(objection, detail, earlier)
};

constexpr auto namesOf(Screening::Objection)
{
    return std::to_array<std::string_view>({"stale-manifest", "stale-policy", "request-id-reused"});
}

/// Turns a request away before it costs a run. A run checks its policy and its key again for itself.
struct ScreenInvocation {
    using Reply = Screening;
    broker::Invocation invocation;
    /// A signed ToolManifest.
    std::string manifest;
    MAYFLY_FIELDS(invocation, manifest)
};

/// Gives a signed broker::Receipt, if the record shows that this request ran this manifest, and that its
/// sandbox is gone.
struct SignBrokerReceipt {
    using Reply = std::string;
    broker::Invocation invocation;
    std::string manifest;
    MAYFLY_FIELDS(invocation, manifest)
};

/// Gives a signed AbsenceReceipt from a new inventory. It destroys nothing.
struct RecheckAbsence {
    using Reply = std::string;
    std::string runId;
    MAYFLY_FIELDS(runId)
};

enum class BrokerChange { ClientAdmitted, ClientRevoked, ManifestRegistered, ManifestRemoved };

constexpr auto namesOf(BrokerChange)
{
    return std::to_array<std::string_view>(
        {"broker.admitted", "broker.revoked", "broker.registered", "broker.removed"});
}

struct RecordBrokerChange {
    using Reply = void;
    BrokerChange change{};
    std::map<std::string, std::string> note;
    MAYFLY_FIELDS(change, note)
};

/// Its members are those of the log's entry.
struct RecordBrokerRefusal {
    using Reply = void;
    std::string problem;
    std::string reason;
    /// More than one in an entry that only counts refusals.
    int64_t count = 1;
    std::optional<std::string> peer;
    std::optional<std::string> fingerprint;
    std::optional<std::string> tenant;
    std::optional<std::string> requestId;
    /// Raises the alert.
    bool crossTenant = false;
    MAYFLY_FIELDS(problem, reason, count, peer, fingerprint, tenant, requestId, crossTenant)
};

} // namespace mayfly::api
