#pragma once

#include "behaviour/Observer.h"
#include "lifecycle/Interview.h"
#include "lifecycle/Journal.h"
#include "lifecycle/Spool.h"
#include "records/Recording.h"

namespace mayfly {

/// Watches one tool from outside its jail, and enforces wall time, CPU time and output whatever the guest
/// does.
class Execution {
public:
    Execution(Sandbox& sandbox, const Policy& policy, const Workload& workload, LiveRun& live)
        : m_sandbox(sandbox)
        , m_limits(policy.limits)
        , m_live(live)
        , m_observer(policy, workload.decoys)
    {
        for (const gateway::Loan& loan : workload.loans)
            m_observer.noteLease(loan.lease);
    }

    /// Before `run`, for a tool that is an MCP server. The end of the plan then ends the run.
    void interview(McpPlan plan, const Services& services)
    {
        m_interview.emplace(std::move(plan), services, m_observer);
    }

    /// Returns at the first cause of an ending. Unless that is the tool's own exit, it has been asked to
    /// stop.
    Result<Ending> run(Fd input, std::optional<TerminalSize> terminal);

    /// Takes the rest of the output, until the tool's process tree is dead.
    Status awaitExit();
    /// Closes the network, and takes the last that the tool sent.
    void endTraffic();

    [[nodiscard]] int64_t outputBytes() const { return m_usage.outputBytes; }
    [[nodiscard]] const std::optional<ToolExit>& exit() const { return m_exit; }
    [[nodiscard]] const TrafficEnd& traffic() const { return m_traffic; }

    [[nodiscard]] behaviour::Observer& behaviour() { return m_observer; }

    /// Looks for decoys in the artifacts too, and gives all that the tool was seen to do.
    Result<behaviour::Account> closeAccount(const ArtifactIntake& intake);

    /// Stores the output and the recording, and puts them and what was used in the result.
    Status keepIn(Db& db, RunResult& result) const;

private:
    Status takeEvent(Deadline deadline, int cancelFd);
    void observe(SandboxEvent event);
    Status takeOutput(OutputChunk chunk);
    void takeSample(const Usage& sample);
    void tellBehaviour();
    void followTerminalSize();
    Status measure();
    [[nodiscard]] std::optional<Ending> firstCause();
    Status stop(const Ending& ending);

    Sandbox& m_sandbox;
    const Limits& m_limits;
    LiveRun& m_live;
    behaviour::Observer m_observer;
    std::optional<Interview> m_interview;
    Stopwatch m_sinceLaunch;
    Deadline m_stopDeadline = Deadline::never();
    Deadline m_nextSample = 0ms;
    Deadline m_nextMeasurement = 0ms;
    Deadline m_nextNews = 0ms;
    Usage m_usage;
    Recorder m_recorder;
    std::optional<TerminalSize> m_terminal;
    std::array<Spool, 2> m_output;
    bool m_outputOverflowed = false;
    std::optional<ToolExit> m_exit;
    TrafficEnd m_traffic;
};

} // namespace mayfly
