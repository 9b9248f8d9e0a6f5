#include "lifecycle/Alarm.h"

#include "evidence/AlertTable.h"

#include <spdlog/spdlog.h>

namespace mayfly {
namespace {

constexpr auto repetitionWindow = 10min;

struct Rule {
    Severity severity;
    std::string_view action;
    size_t repetitions = 1;
    Seconds quietPeriod{0};
};

Rule ruleFor(AlertKind kind)
{
    switch (kind) {
    case AlertKind::CleanupFailure:
        return {Severity::Critical, "New runs are refused. See `mayfly quarantine list`."};
    case AlertKind::EscapeSign:
        return {Severity::Critical,
                "The guest may have been taken over. `mayfly engine pause` stops new runs."};
    case AlertKind::CrossTenantAttempt:
        return {Severity::High, "Find out which caller uses this tenant."};
    case AlertKind::SupervisorLost:
        return {Severity::High, "The tool was not run again. `mayfly show` has the run's record."};
    case AlertKind::RepeatedStartFailures:
        return {Severity::High, "Run `mayfly doctor`.", 3};
    case AlertKind::RepeatedLimitBreaches:
        return {Severity::Medium, "Review this tenant's tools, or its policy's limits.", 3};
    case AlertKind::NetworkDenied:
        return {Severity::Low, "Nothing was sent there. Consider why the tool wants to reach it."};
    case AlertKind::GatewayLost:
        return {Severity::High, "Nothing passed from then on. `mayfly show` has the run's record."};
    case AlertKind::QueueFull:
        return {Severity::Medium, "Send fewer runs, or raise tenant_queue in engine.json.", 1, 1min};
    case AlertKind::EvidenceFailure:
        break;
    }
    return {Severity::Critical,
            "New runs are refused while this lasts. Afterwards run `mayfly evidence verify`.", 1, 1min};
}

} // namespace

Alert Incident::toAlert() const
{
    const Rule rule = ruleFor(kind);
    return {0, kind, rule.severity, printable(summary), std::string(rule.action), runId, tenant, timestamp()};
}

void Alarm::report(const Incident& incident)
{
    spdlog::warn("{}: {}", nameOf(incident.kind), printable(incident.summary));
    if (const std::scoped_lock lock(m_mutex); deservesAlert(incident))
        m_waiting.push_back(incident.toAlert());
    // Trying the store that has just failed would only hold up a teardown.
    if (incident.kind != AlertKind::EvidenceFailure)
        storeWaitingAlerts();
}

bool Alarm::deservesAlert(const Incident& incident)
{
    const Rule rule = ruleFor(incident.kind);
    History& history = m_histories[{incident.kind, incident.tenant.value_or("")}];
    if (!history.quietUntil.passed())
        return false;
    std::erase_if(history.recent, std::mem_fn(&Deadline::passed));
    history.recent.emplace_back(repetitionWindow);
    if (history.recent.size() < rule.repetitions)
        return false;
    history = {.quietUntil = rule.quietPeriod};
    return true;
}

void Alarm::storeWaitingAlerts()
{
    std::unique_lock lock(m_mutex);
    const std::vector<Alert> batch = std::exchange(m_waiting, {});
    lock.unlock();
    const auto addAll = [&](Db& db) {
        for (const Alert& alert : batch)
            alerts::add(db, alert);
        return Status();
    };
    if (batch.empty() || m_store.write(addAll))
        return;
    lock.lock();
    m_waiting.insert(m_waiting.begin(), batch.begin(), batch.end());
}

std::vector<Alert> Alarm::waitingAlerts()
{
    const std::scoped_lock lock(m_mutex);
    return m_waiting;
}

} // namespace mayfly
