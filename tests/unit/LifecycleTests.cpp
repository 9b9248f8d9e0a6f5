#include "ScratchStore.h"
#include "base/Json.h"
#include "engine/Settings.h"
#include "evidence/AlertTable.h"
#include "lifecycle/Admission.h"
#include "lifecycle/Alarm.h"
#include "records/RunResult.h"
#include "records/Transitions.h"

#include <set>

namespace mayfly {
namespace {

using enum RunState;

TEST(RunResult, HasTheFieldsThatScriptsRelyOn)
{
    RunResult run{.id = "run-1234", .tenant = "local", .state = LimitExceeded, .status = LimitExceeded};
    run.outcome = Outcome::Pass;
    run.exitCode = 137;
    run.limit = "memory_mib";
    run.limitsReached = {"disk_mib"};
    run.policy = {"default", 2, "p"};
    run.manifestSha256 = "m";
    run.image = "sha256:i";
    run.runtime = "python 3.13.5";
    run.accelerator = Accelerator::Tcg;
    run.start = StartMethod::Template;
    run.states = {{CapturingOutput, "t"}};
    run.usage = {1, 2, 3, 4, 5, 6};
    run.artifacts = {{"a.csv", 3, "d"}};
    run.rejectedArtifacts = {{"link", "why"}};
    run.cleanup.absent = true;
    run.receipts = {"e", "a"};
    run.findings = std::vector<Finding>{{"decoy", Concern::High, "s"}};
    run.network = {{"example.org", 443, Decision::Denied}};

    const json::Reader promised = must(json::Reader::parse(R"({
        "id": "run-1234", "tenant": "local", "state": "LIMIT_EXCEEDED", "status": "LIMIT_EXCEEDED",
        "outcome": "PASS", "exit_code": 137, "limit": "memory_mib", "limits_reached": ["disk_mib"],
        "policy": {"name": "default", "version": 2, "sha256": "p"},
        "manifest_sha256": "m", "image": "sha256:i", "runtime": "python 3.13.5",
        "accelerator": "tcg", "start": "template", "states": [{"state": "CAPTURING_OUTPUT", "at": "t"}],
        "usage": {"wall_ms": 1, "cpu_ms": 2, "output_bytes": 3, "memory_bytes": 4, "disk_bytes": 5, "processes": 6},
        "artifacts": [{"path": "a.csv", "size": 3, "sha256": "d"}],
        "rejected_artifacts": [{"path": "link", "reason": "why"}],
        "cleanup": {"absent": true, "resources": []}, "receipts": {"execution": "e", "absence": "a"},
        "findings": [{"kind": "decoy", "severity": "high", "summary": "s", "technique": null, "events": [],
                      "contacts": []}],
        "network": [{"host": "example.org", "port": 443, "decision": "denied"}]})"));
    const json::Reader written = must(json::Reader::parse(json::encode(run)));
    for (const auto& [name, value] : must(promised.members()))
        EXPECT_EQ(written.find(name) ? written.find(name)->canonical() : "", value.canonical()) << name;
}

TEST(RunResult, WhatIsNotKnownYetIsNullAndNotLeftOut)
{
    for (const char* name : {"status", "exit_code", "limit", "findings"})
        EXPECT_TRUE(says(json::encode(RunResult()), fmt::format("\"{}\":null", name)));
}

TEST(RunResult, GivesThePromisedExitStatus)
{
    struct Case {
        std::optional<RunState> status;
        Outcome outcome;
        std::optional<int64_t> exitCode;
        int expected;
    };
    const std::vector<Case> cases{
        {Succeeded, Outcome::Pass, 0, 0},
        {Failed, Outcome::Pass, 42, 42},
        {TimedOut, Outcome::Pass, 0, 124},
        {Cancelled, Outcome::Pass, 143, 130},
        {LimitExceeded, Outcome::Pass, 0, 137},
        {Rejected, Outcome::Fail, {}, 125},
        {ProvisionFailed, Outcome::Error, {}, 125},
        {Interrupted, Outcome::Error, 0, 125},
        {Succeeded, Outcome::Fail, 0, 125},
        {Succeeded, Outcome::Pass, {}, 125},
        {{}, Outcome::Error, 0, 125},
    };
    for (const Case& each : cases) {
        RunResult run{.status = each.status, .outcome = each.outcome, .exitCode = each.exitCode};
        EXPECT_EQ(exitStatusOf(run), 123) << "cleanup that is not proven overrides everything";
        run.cleanup.absent = true;
        EXPECT_EQ(exitStatusOf(run), each.expected) << json::encode(each.status);
    }
}

/// The states that a run can get to from `start` without going through `avoided`.
std::set<RunState> reachable(RunState start, std::optional<RunState> avoided = {})
{
    std::set<RunState> found;
    for (size_t before = 1; before != found.size();) {
        before = found.size();
        for (const Transition& step : transitions()) {
            if ((step.from == start || found.contains(step.from)) && step.to != avoided)
                found.insert(step.to);
        }
    }
    return found;
}

TEST(Transitions, AllowEachDocumentedStory)
{
    const std::string running = "RECEIVED VALIDATED AUTHORIZED QUEUED PROVISIONING INITIALIZING RUNNING ";
    const std::string teardown = " TERMINATING CLEANING VERIFYING_CLEANUP ";
    const std::string ending = " CAPTURING_OUTPUT VALIDATING_OUTPUT" + teardown;
    const Strings stories{
        running + ending + "SUCCEEDED",
        running + ending + "FAILED",
        running + ending + "CLEANUP_FAILED QUARANTINED",
        running + "TIMED_OUT" + ending + "TIMED_OUT",
        running + "CANCELLED" + ending + "CANCELLED",
        running + "LIMIT_EXCEEDED" + ending + "LIMIT_EXCEEDED",
        running + "TIMED_OUT CAPTURING_OUTPUT" + teardown + "TIMED_OUT",
        running + "INTERRUPTED" + teardown + "INTERRUPTED",
        "RECEIVED VALIDATED AUTHORIZED REJECTED",
        "QUEUED CANCELLED",
        "INITIALIZING PROVISION_FAILED CLEANING VERIFYING_CLEANUP PROVISION_FAILED",
    };
    for (const std::string& story : stories) {
        const Strings names = split(story, " ");
        for (size_t at = 1; at < names.size(); ++at)
            EXPECT_TRUE(
                isLegal({enumNamed<RunState>(names[at - 1]).value(), enumNamed<RunState>(names[at]).value()}))
                << names[at - 1] << " > " << names[at];
    }
}

TEST(Transitions, NothingRunsUncheckedAndNothingSucceedsUnproven)
{
    EXPECT_EQ(reachable(Received).size(), namesOf(Received).size() - 1);
    for (const RunState gate : {Validated, Authorized, Queued, Provisioning, Initializing})
        EXPECT_FALSE(reachable(Received, gate).contains(Running)) << nameOf(gate);
    for (const RunState gate : {Cleaning, VerifyingCleanup})
        EXPECT_FALSE(reachable(Received, gate).contains(Succeeded)) << nameOf(gate);
    EXPECT_FALSE(reachable(Running, Terminating).contains(Cleaning));
}

TEST(Transitions, NothingRunsTwiceAndAnEndIsFinal)
{
    EXPECT_FALSE(reachable(Running).contains(Running));
    EXPECT_FALSE(reachable(Queued).contains(Rejected));
    EXPECT_EQ(reachable(CleanupFailed), std::set{Quarantined});
    for (const RunState last : {Succeeded, Failed, Quarantined})
        EXPECT_TRUE(reachable(last).empty()) << nameOf(last);
}

/// Runs by name, whose first letter is the tenant.
class Queue {
public:
    explicit Queue(const Capacity& capacity)
        : admission(capacity)
    {
    }

    void join(const std::string& runs, int64_t vcpus = 1, int64_t memoryMib = 1)
    {
        for (const std::string& run : split(runs, " "))
            m_tickets[run] = must(admission.join({run.substr(0, 1), vcpus, memoryMib}));
    }

    /// Gives those that are running afterwards.
    std::string leave(const std::string& run)
    {
        m_tickets.erase(run);
        return running();
    }

    [[nodiscard]] std::string running() const
    {
        Strings names;
        for (const auto& [name, ticket] : m_tickets) {
            if (ticket->granted.raised())
                names.push_back(name);
        }
        return mayfly::join(names, " ");
    }

    Admission admission;

private:
    std::map<std::string, Admission::Ticket> m_tickets;
};

TEST(Admission, ATenantRunsNoMoreThanItsShareAndInOrder)
{
    Queue queue({.tenantConcurrency = 2, .tenantQueue = 9, .vcpus = 9, .memoryMib = 9});
    queue.join("a1 a2 a3 a4 b1");
    EXPECT_EQ(queue.running(), "a1 a2 b1");
    EXPECT_EQ(queue.admission.load().running, 3);
    EXPECT_EQ(queue.admission.load().queued, 2);
    EXPECT_EQ(queue.leave("b1"), "a1 a2");
    EXPECT_EQ(queue.leave("a2"), "a1 a3");
}

TEST(Admission, TenantsTakeTurnsHoweverManyRunsOneHasQueued)
{
    Queue queue({.tenantConcurrency = 2, .tenantQueue = 9, .vcpus = 1, .memoryMib = 9});
    queue.join("a1 a2 a3 a4 b1 b2 c1");
    Strings order;
    for (std::string run = queue.running(); !run.empty(); run = queue.leave(run))
        order.push_back(run);
    EXPECT_EQ(join(order, " "), "a1 b1 c1 a2 b2 a3 a4");
}

TEST(Admission, TheTenantWithFewestRunsGoingIsNext)
{
    Queue queue({.tenantConcurrency = 9, .tenantQueue = 9, .vcpus = 3, .memoryMib = 9});
    queue.join("a1 a2 b1 a3 b2");
    EXPECT_EQ(queue.leave("b1"), "a1 a2 b2");
}

TEST(Admission, SmallRunsDoNotStarveALargeOne)
{
    Queue queue({.tenantConcurrency = 2, .tenantQueue = 9, .vcpus = 9, .memoryMib = 100});
    queue.join("a1", 1, 50);
    queue.join("b1", 1, 100);
    queue.join("c1", 1, 10);
    EXPECT_EQ(queue.running(), "a1");
    EXPECT_EQ(queue.leave("a1"), "b1");
    queue.join("d1", 1, 100);
    queue.join("e1", 1, 10);
    EXPECT_EQ(queue.leave("b1"), "c1");
    EXPECT_EQ(queue.leave("d1"), "c1 e1") << "a run that gives up waiting unblocks those behind it";
}

TEST(Admission, AFullQueueRefusesOnlyItsOwnTenant)
{
    Queue queue({.tenantConcurrency = 1, .tenantQueue = 2, .vcpus = 9, .memoryMib = 9});
    queue.join("a1 a2 a3");
    EXPECT_TRUE(failed(queue.admission.join({"a", 1, 1}), "the queue of the tenant a is full: 2"));
    EXPECT_EQ(queue.admission.load().queued, 2);
    queue.join("b1");
    EXPECT_EQ(queue.leave("a2"), "a1 b1");
    EXPECT_TRUE(succeeds(queue.admission.join({"a", 1, 1})));
}

TEST(Admission, SaysWhenADemandCouldNeverBeMet)
{
    const Admission admission({.tenantConcurrency = 1, .vcpus = 4, .memoryMib = 1000});
    EXPECT_TRUE(succeeds(admission.checkFits({"a", 4, 1000})));
    EXPECT_TRUE(failed(admission.checkFits({"a", 5, 1}), "needs 5 vCPUs"));
    EXPECT_TRUE(failed(admission.checkFits({"a", 1, 1001}), "1001 MiB"));
}

class Alarms : public ScratchStore {
protected:
    [[nodiscard]] std::vector<Alert> stored(bool withAcknowledged = false) const
    {
        return must(
            store->read<std::vector<Alert>>([&](Db& db) { return alerts::list(db, withAcknowledged); }));
    }

    Alarm alarm{*store};
};

TEST_F(Alarms, ASignOfEscapeIsCriticalAtOnceAndEveryTime)
{
    alarm.report({AlertKind::EscapeSign, "first", "run-1", "a"});
    alarm.report({AlertKind::EscapeSign, "it said \x1b[2J", "run-2", "a"});
    ASSERT_EQ(stored().size(), 2U);
    const Alert newest = stored().front();
    EXPECT_EQ(newest.severity, Severity::Critical);
    EXPECT_EQ(newest.runId, "run-2");
    EXPECT_EQ(newest.summary, R"(it said \x1b[2J)");
    EXPECT_TRUE(says(newest.action, "mayfly engine pause"));
}

TEST_F(Alarms, EveryThirdBreachByOneTenantRaisesOne)
{
    std::string counts;
    for (const char* tenant : {"a", "a", "b", "a", "a", "a", "a"}) {
        alarm.report({AlertKind::RepeatedLimitBreaches, "memory", {}, tenant});
        counts += std::to_string(stored().size());
    }
    EXPECT_EQ(counts, "0001112");
}

TEST_F(Alarms, AFullQueueIsReportedOnceForEachTenant)
{
    for (const char* tenant : {"a", "a", "b", "a"})
        alarm.report({AlertKind::QueueFull, "full", {}, tenant});
    ASSERT_EQ(stored().size(), 2U);
    EXPECT_EQ(stored().front().tenant, "b");
}

TEST_F(Alarms, AnAlertWaitsUntilTheStoreCanTakeIt)
{
    std::filesystem::permissions(store->file(), std::filesystem::perms(0400));
    alarm.report({AlertKind::SupervisorLost, "first"});
    alarm.report({AlertKind::CleanupFailure, "second"});
    EXPECT_EQ(alarm.waitingAlerts().size(), 2U);

    std::filesystem::permissions(store->file(), std::filesystem::perms(0600));
    alarm.storeWaitingAlerts();
    EXPECT_TRUE(alarm.waitingAlerts().empty());
    ASSERT_EQ(stored().size(), 2U);
    EXPECT_EQ(stored().front().summary, "second");
}

TEST_F(Alarms, AnAcknowledgedAlertIsKept)
{
    alarm.report({AlertKind::NetworkDenied, "once"});
    must(store->write([](Db& db) { return alerts::acknowledge(db, 1); }));
    EXPECT_TRUE(stored().empty());
    EXPECT_TRUE(stored(true).at(0).acknowledgedAt.has_value());
    EXPECT_TRUE(refused(store->write([](Db& db) { return alerts::acknowledge(db, 2); }), "no alert 2"));
}

TEST(Settings, LeaveSomethingForTheDesktop)
{
    EXPECT_EQ(Settings::defaultsFor(16, 32768).vcpus, 15);
    EXPECT_EQ(Settings::defaultsFor(16, 32768).memoryMib, 24576);
    EXPECT_EQ(Settings::defaultsFor(2, 2048).vcpus, 4);
    EXPECT_EQ(Settings::defaultsFor(2, 2048).memoryMib, 1024);
    EXPECT_EQ(Settings::defaultsFor(1, 512).memoryMib, 1);
}

TEST(Settings, TheFileChangesOnlyWhatItNames)
{
    const ScratchFolder scratch;
    Settings expected = must(Settings::load(scratch / "engine.json"));
    EXPECT_EQ(expected.tenantConcurrency, 2);
    expected.tenantQueue = 0;
    EXPECT_EQ(json::encode(must(Settings::load(put(scratch / "engine.json", R"({"tenant_queue": 0})")))),
              json::encode(expected));
}

TEST(Settings, AMistakeIsNamedWithTheFile)
{
    const ScratchFolder scratch;
    const std::map<std::string, std::string> cases{
        {"{", "engine.json: it is not valid JSON"},
        {R"({"vcpu": 1})", "engine.json: vcpu is not a known key. Did you mean vcpus?"},
        {R"({"tenant_concurrency": 0})", "the others 1 or more"},
        {R"({"tenant_queue": -1})", "tenant_queue and spares must be 0 or more"},
        {R"({"idle_seconds": 1e10})", "at most a billion"},
    };
    for (const auto& [text, words] : cases)
        EXPECT_TRUE(refused(Settings::load(put(scratch / "engine.json", text)), words));
}

} // namespace
} // namespace mayfly
