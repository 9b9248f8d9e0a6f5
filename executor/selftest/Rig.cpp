#include "selftest/Rig.h"

#include "base/Json.h"
#include "base/Random.h"
#include "selftest/Expectations.h"
#include "selftest/Scenarios.h"
#include "setup/Setup.h"

namespace mayfly::selftest {
namespace {

/// Beyond a run's wall time, for a template's boot and for teardown.
constexpr Seconds overhead{180};

} // namespace

std::string newSecret()
{
    return uniqueId("secret");
}

Result<Rig> Rig::create(const Path& scratchHome, std::string image, std::string taskId, int cancelFd)
{
    Rig rig(scratchHome);
    rig.m_folder = scratchHome / "tests" / taskId;
    rig.m_image = std::move(image);
    rig.m_taskId = std::move(taskId);
    rig.m_cancelFd = cancelFd;
    TRY(makeFolders(rig.m_folder));
    return rig;
}

Result<std::unique_ptr<WatchedRun>> Rig::start(const Trial& trial)
{
    const Path tool =
        trial.tool.is_absolute() ? trial.tool : TRY(saveScenario(trial.tool.native(), m_folder));
    const Parcel parcel = TRY(Parcel::collect(tool, trial.inputs));
    const RunRequest request{.policy = TRY(policyFor(trial)),
                             .tenant = trial.tenant,
                             .arguments = trial.arguments,
                             .environment = trial.environment,
                             .taskId = m_taskId,
                             .idempotencyKey = trial.idempotencyKey};
    // An idempotency key cannot cover a stdin.
    Pipe input = trial.idempotencyKey ? Pipe() : TRY(makePipe());
    RunClient client = TRY(RunClient::submit(m_engine, request, parcel, input.readEnd.get()));
    auto run = std::make_unique<WatchedRun>(std::move(client), std::move(input.writeEnd),
                                            Seconds(trial.limits.wallSeconds) + overhead, m_cancelFd);
    TRY(run->awaitAcceptance());
    m_latestRun = run->id();
    return run;
}

Result<Transcript> Rig::run(const Trial& trial)
{
    const auto started = TRY(start(trial));
    started->endInput();
    return started->finish();
}

Result<std::string> Rig::policyFor(const Trial& trial)
{
    const auto [known, isNew] =
        m_policyNames.try_emplace(trial.tenant + json::encode(trial.limits), uniqueId("selftest"));
    if (isNew)
        TRY(signAndInstall(m_engine.home(),
                           {.schema = std::string(Policy::jwsType),
                            .name = known->second,
                            .version = 1,
                            .description = m_taskId,
                            .image = m_image,
                            .runtimes = {Runtime::Python, Runtime::Node, Runtime::Shell},
                            .tenants = {trial.tenant},
                            .limits = trial.limits,
                            .environment = {.allow = {"*"}}},
                           TRY(openOwnKey(m_engine.home()))));
    return known->second;
}

Result<RunResult> Rig::show(const RunId& id, std::optional<std::string> tenant) const
{
    return m_engine.call(api::ShowRun{id, std::move(tenant)});
}

Status Rig::expectAlert(AlertKind kind, const RunId& id) const
{
    std::vector<std::string> raised;
    for (const Alert& alert : TRY(m_engine.call(api::ListAlerts{}))) {
        if (alert.runId == id)
            raised.emplace_back(nameOf(alert.kind));
    }
    if (!contains(raised, nameOf(kind)))
        return unexpected(fmt::format("the alert {}", nameOf(kind)), raised.empty() ? "none" : join(raised));
    return {};
}

Result<Path> Rig::plant(std::string_view name, std::string_view content) const
{
    TRY(writeFile(m_folder / name, content));
    return m_folder / name;
}

} // namespace mayfly::selftest
