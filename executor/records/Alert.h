#pragma once

#include "base/Fields.h"

#include <array>
#include <cstdint>
#include <string>

namespace mayfly {

enum class AlertKind {
    CleanupFailure,
    EscapeSign,
    CrossTenantAttempt,
    SupervisorLost,
    RepeatedStartFailures,
    RepeatedLimitBreaches,
    NetworkDenied,
    QueueFull,
    EvidenceFailure,
    GatewayLost,
};

constexpr auto namesOf(AlertKind)
{
    return std::to_array<std::string_view>({"cleanup_failure", "escape_sign", "cross_tenant_attempt",
                                            "supervisor_lost", "repeated_start_failures",
                                            "repeated_limit_breaches", "network_denied", "queue_full",
                                            "evidence_failure", "gateway_lost"});
}

enum class Severity { Low, Medium, High, Critical };

constexpr auto namesOf(Severity)
{
    return std::to_array<std::string_view>({"low", "medium", "high", "critical"});
}

struct Alert {
    int64_t id = 0;
    AlertKind kind{};
    Severity severity{};
    std::string summary;
    /// What the user can do about it.
    std::string action;
    std::optional<std::string> runId;
    std::optional<std::string> tenant;
    std::string raisedAt;
    std::optional<std::string> acknowledgedAt;
    MAYFLY_FIELDS(id, kind, severity, summary, action, runId, tenant, raisedAt, acknowledgedAt)
};

} // namespace mayfly
