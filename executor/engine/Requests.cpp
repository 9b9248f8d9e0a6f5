#include "engine/Requests.h"

#include "base/Account.h"
#include "evidence/AlertTable.h"
#include "evidence/Log.h"
#include "evidence/Notes.h"
#include "evidence/PolicyVersions.h"
#include "lifecycle/Authorization.h"

#include <unistd.h>

#include <future>

namespace mayfly {
namespace {

/// One that is only missing passes, since `init` mends its policies.
Status checkImageInForce(const Engine& engine, const std::string& digest)
{
    const Trust trust = TRY(currentTrust(engine.services));
    const auto image = engine.images.describe(digest);
    if (!image && !trust.revocations.ofImage(digest))
        return {};
    return trust.checkImage(digest, image ? image->token : std::string());
}

} // namespace

Result<std::vector<RunResult>> Requests::answer(const api::ListRuns& request)
{
    return m_engine.store->read<std::vector<RunResult>>(
        [&](Db& db) { return runs::list(db, request.filter, m_engine.keys.log); });
}

Result<RunResult> Requests::answer(const api::ShowRun& request)
{
    auto run = TRY(m_engine.store->read<std::optional<RunResult>>(
        [&](Db& db) { return runs::find(db, request.id, m_engine.keys.log); }));
    if (run && request.tenant && run->tenant != request.tenant) {
        m_engine.alarm.report({AlertKind::CrossTenantAttempt,
                               fmt::format("The tenant {} asked for a run of the tenant {}.",
                                           request.tenant->substr(0, 64), run->tenant),
                               run->id, request.tenant});
        run.reset();
    }
    if (!run)
        return refuse("there is no run {}", request.id).withCure("`mayfly runs` lists them.");
    return std::move(*run);
}

Result<RunResult> Requests::answer(const api::CancelRun& request)
{
    const api::ShowRun show{request.id, request.tenant};
    TRY(answer(show));
    m_engine.desk.cancel([&](const LiveRun& live) { return live.id == request.id; }, request.how);
    return answer(show);
}

Result<Activity> Requests::answer(const api::GetActivity& request)
{
    Activity activity = m_engine.board.look(request.closeUpId);
    const Admission::Load load = m_engine.admission.load();
    activity.vcpus = {load.vcpus, m_engine.settings.vcpus};
    activity.memoryMib = {load.memoryMib, m_engine.settings.memoryMib};
    activity.tenantConcurrency = m_engine.settings.tenantConcurrency;
    return activity;
}

Status Requests::answer(const api::AddNote& request)
{
    return m_engine.store->write(
        [&](Db& db) { return notes::add(db, request.runId, request.text, accountName()); });
}

Result<api::EngineStatus> Requests::answer(const api::GetStatus&)
{
    const Admission::Load load = m_engine.admission.load();
    api::EngineStatus status{.pid = getpid(),
                             .version = MAYFLY_VERSION,
                             .sparesReady = m_engine.spares.ready(),
                             .running = load.running,
                             .queued = load.queued};
    m_engine.alarm.storeWaitingAlerts();
    status.unacknowledgedAlerts = std::ssize(m_engine.alarm.waitingAlerts()) +
                                  m_engine.store->read<int64_t>(alerts::countUnacknowledged).value_or(0);
    status.logEntries = m_engine.store->read<int64_t>(log::size).value_or(0);
    if (const Status open = m_engine.custody.checkOpen(); !open) {
        status.admissionStopped = open.error().text();
        status.quarantined = std::ssize(answer(api::ListQuarantine{}).value_or(std::vector<Quarantine>()));
        status.paused =
            m_engine.store->read<std::optional<std::string>>(ledger::pauseReason).value_or(std::nullopt);
    }
    return status;
}

Result<std::vector<api::PolicyStatus>> Requests::answer(const api::ListPolicies&)
{
    std::vector<api::PolicyStatus> all;
    for (const std::string& name : m_engine.policies.names())
        all.push_back(TRY(answer(api::DescribePolicy{name})));
    return all;
}

Result<api::PolicyStatus> Requests::answer(const api::DescribePolicy& request)
{
    api::PolicyStatus status{request.name, contains(m_engine.policies.names(), request.name)};
    status.highestVersion = TRY(
        m_engine.store->read<int64_t>([&](Db& db) { return policy_versions::highest(db, request.name); }));
    if (const auto policy = m_engine.policies.load(request.name))
        status.token = policy->token();
    if (const auto current = currentPolicy(m_engine.services, request.name); !current)
        status.problem = current.error();
    else if (const Status inForce = checkImageInForce(m_engine, (*current)->image); !inForce)
        status.problem = inForce.error();
    return status;
}

Result<PolicyRef> Requests::answer(const api::InstallPolicy& request)
{
    PolicyRef installed = TRY(installPolicy(m_engine.services, request.token));
    m_engine.spares.review();
    return installed;
}

Result<api::Readiness> Requests::answer(const api::WarmUp& request)
{
    TRY(m_engine.custody.checkOpen());
    const VerifiedPolicy policy = TRY(currentPolicy(m_engine.services, request.policy));
    const std::string tenant = policy->tenants.empty() ? RunRequest().tenant : policy->tenants.front();
    const Authority authority = request.image ? Authority{policy, TRY(m_engine.images.open(*request.image))}
                                              : TRY(authorize(m_engine.services, policy, tenant));
    TRY(checkInForce(m_engine.services, authority));
    const Commission commission{std::nullopt, tenant, authority, m_engine.custody, m_clientGoneFd};
    if (!request.image)
        TRY(m_engine.admission.checkFits(m_engine.microVms.demandOf(commission)));
    const AcceleratorChoice choice = TRY(m_engine.microVms.chooseAccelerator(commission));
    const VmShape shape = VmShape::forLimits(policy->limits, choice.accelerator);
    auto origin = TRY(m_engine.microVms.templateFor(commission, shape).during("a guest does not boot"));
    api::Readiness readiness{choice.accelerator, choice.whyNotKvm};
    if (const Status cloned = m_engine.microVms.rehearse(commission, shape, std::move(origin)); !cloned)
        readiness.whyNoClones = cloned.error();
    return readiness;
}

Result<std::vector<Quarantine>> Requests::answer(const api::ListQuarantine&)
{
    std::vector<Quarantine> all;
    for (const ledger::Row& row : TRY(m_engine.store->read<std::vector<ledger::Row>>(ledger::rows))) {
        if (row.quarantine)
            all.push_back(*row.quarantine);
    }
    return all;
}

Status Requests::answer(const api::RetryQuarantine& request)
{
    return m_engine.custody.retry(request.id);
}

Status Requests::answer(const api::ReleaseQuarantine& request)
{
    return m_engine.custody.release(request.id, request.reason);
}

Result<std::vector<Alert>> Requests::answer(const api::ListAlerts& request)
{
    m_engine.alarm.storeWaitingAlerts();
    std::vector<Alert> all = m_engine.alarm.waitingAlerts();
    const auto stored = TRY(m_engine.store->read<std::vector<Alert>>(
        [&](Db& db) { return alerts::list(db, request.withAcknowledged); }));
    all.insert(all.end(), stored.begin(), stored.end());
    return all;
}

Status Requests::answer(const api::AcknowledgeAlert& request)
{
    return m_engine.store->write([&](Db& db) { return alerts::acknowledge(db, request.id); });
}

Result<std::vector<std::string>> Requests::answer(const api::Pause& request)
{
    // An emergency stop does not wait for the store, or depend on it.
    const auto endAll = [&] {
        return request.endLiveRuns ? m_engine.desk.cancelAll("by the emergency stop")
                                   : std::vector<std::string>();
    };
    auto endedAtOnce = std::async(std::launch::async, endAll);
    const Status paused = m_engine.store->write([&](Db& db) {
        ledger::setPause(db, request.reason);
        log::append(db, request.endLiveRuns ? "admission.halted" : "admission.paused", std::nullopt,
                    log::Note{{"reason", request.reason}, {"by", accountName()}});
        return Status();
    });
    std::vector<std::string> ended = endedAtOnce.get();
    std::ranges::copy(endAll(), std::back_inserter(ended)); // those that got in before the pause
    m_engine.spares.dropAll();
    TRY(Status(paused).during("admission could not be paused"));
    return ended;
}

Status Requests::answer(const api::Resume&)
{
    return m_engine.store->write([](Db& db) {
        if (ledger::pauseReason(db))
            log::append(db, "admission.resumed", std::nullopt, log::Note{{"by", accountName()}});
        ledger::setPause(db, std::nullopt);
        return Status();
    });
}

} // namespace mayfly
