#include "selftest/Expectations.h"
#include "selftest/Faults.h"
#include "selftest/Rig.h"

#include <csignal>

namespace mayfly::selftest {
namespace {

/// A run whose tool has started, with handles on its jail's processes: a second opinion beside the
/// verifier's.
struct Subject {
    std::unique_ptr<WatchedRun> run;
    std::multimap<std::string, ProcessHandle> processes;

    Result<const ProcessHandle*> process(const std::string& role) const
    {
        const auto found = processes.find(role);
        if (found == processes.end())
            return unexpected("the run to list its " + role, "no such process");
        return &found->second;
    }

    Status expectGone() const
    {
        TRY(process("vm"));
        for (const auto& [role, handle] : processes) {
            if (!handle.waitUntilEnded(0ms))
                return unexpected("the " + role + " to be gone",
                                  fmt::format("process {} alive", handle.pid()));
        }
        return {};
    }
};

Result<Subject> startSubject(Rig& rig, const Trial& trial, std::string_view signOfLife = "ready\n")
{
    Subject subject{TRY(rig.start(trial))};
    TRY(subject.run->awaitOutput(signOfLife));
    const RunResult live = TRY(rig.show(subject.run->id()));
    for (const ResourceCheck& resource : live.cleanup.resources) {
        if (resource.kind == ResourceKind::Process)
            subject.processes.emplace(resource.role, TRY(faults::openProcess(resource)));
    }
    return subject;
}

Result<RunId> strike(Rig& rig, const std::string& role, int signal)
{
    const Subject subject = TRY(startSubject(rig, {"wait.sh"}));
    TRY(subject.process(role))->signal(signal);
    const Transcript run = TRY(subject.run->finish());
    TRY(expectEnding(run, RunState::Interrupted, Outcome::Error));
    TRY(subject.expectGone());
    TRY(rig.expectAlert(AlertKind::SupervisorLost, run.id));
    return run.id;
}

Status expectQuarantined(Rig& rig, const Transcript& run)
{
    TRY(expectEnding(run, RunState::CleanupFailed, Outcome::Fail));
    TRY(rig.expectAlert(AlertKind::CleanupFailure, run.id));
    std::vector<std::string> survivors;
    for (const Quarantine& quarantine : TRY(rig.engine().call(api::ListQuarantine{}))) {
        for (const ResourceCheck& survivor : quarantine.survivors)
            survivors.push_back(survivor.role);
    }
    if (!contains(survivors, "scratch"))
        return unexpected("the scratch drive in quarantine", survivors.empty() ? "nothing" : join(survivors));
    return expectRejection(TRY(rig.run({"wait.sh"})), run.id + " is in quarantine");
}

Status killEngine(const EngineClient& engine)
{
    const auto pid = TRY(engine.status()).pid;
    const ProcessHandle process = TRY(ProcessHandle::open(static_cast<pid_t>(pid.value_or(0))));
    // If it still answers with this pid, the handle is the engine's.
    if (TRY(engine.status()).pid != pid)
        return unexpected("the engine to be alive", "it end by itself");
    process.signal(SIGKILL);
    return process.waitUntilEnded(1min) ? Status() : unexpected("the engine to die", "it alive");
}

} // namespace

Result<RunId> cancellingEndsEverything(Rig& rig)
{
    const Subject subject = TRY(startSubject(rig, {"detach.sh"}, "detached\ndetached\ndetached\n"));
    subject.run->cancel();
    // The outcome is PASS only if init reported, which it does once it has no child left.
    const Transcript run = TRY(subject.run->finish());
    TRY(expectEnding(run, RunState::Cancelled));
    TRY(subject.expectGone());
    return run.id;
}

Result<RunId> lostSupervisorEndsTheVm(Rig& rig)
{
    TRY(strike(rig, "supervisor", SIGKILL).during("with the supervisor killed"));
    TRY(strike(rig, "supervisor", SIGSTOP).during("with the supervisor frozen"));
    // The keeper, the jail's PID 1, notices those two. When it freezes itself, only the lease is left.
    return strike(rig, "keeper", SIGSTOP).during("with the keeper frozen");
}

Result<RunId> survivorIsQuarantined(Rig& rig)
{
    Trial trial{"wait.sh"};
    trial.limits.teardownSeconds = 2;
    const Subject subject = TRY(startSubject(rig, trial));
    const ProcessHandle* vm = TRY(subject.process("vm"));
    Fd survivor = TRY(faults::holdScratchDrive(*vm));
    subject.run->endInput();
    const Transcript run = TRY(subject.run->finish());
    const Status quarantined = expectQuarantined(rig, run);

    // Whatever was seen, later tests need admission open again.
    survivor.close();
    const Status retried = rig.engine().call(api::RetryQuarantine{run.id});
    TRY(quarantined);
    TRY(retried);
    TRY(expectEnding({TRY(rig.show(run.id))}, RunState::CleanupFailed, Outcome::Fail)
            .during("after the retry"));
    TRY(expectSuccess(TRY(rig.run({"wait.sh"})), "ready\n").during("after the retry"));
    return run.id;
}

Result<RunId> lostEngineIsReconciled(Rig& rig)
{
    const Trial trial{.tool = "detach.sh", .idempotencyKey = "only-once"};
    const Subject subject = TRY(startSubject(rig, trial, "detached\n"));
    TRY(killEngine(rig.engine()));

    // It is new work that starts the next engine, so by the time that is accepted, all must be settled.
    const auto newWork = TRY(rig.start({"wait.sh"}));
    const Transcript abandoned{TRY(rig.show(subject.run->id()))};
    TRY(expectEnding(abandoned, RunState::Interrupted, Outcome::Error));
    TRY(subject.expectGone());
    newWork->endInput();
    TRY(expectSuccess(TRY(newWork->finish()), "ready\n"));

    const auto repetition = TRY(rig.start(trial));
    TRY(expectText("the run that answers the same request", abandoned.id, repetition->id()));
    const Transcript repeated = TRY(repetition->finish());
    TRY(expectBetween("the number of times that it started", 1, 1,
                      std::ranges::count(repeated.states, RunState::Running, &StateChange::state)));
    return abandoned.id;
}

} // namespace mayfly::selftest
