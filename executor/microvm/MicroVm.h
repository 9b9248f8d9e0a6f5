#pragma once

#include "microvm/MicroVmProvider.h"

namespace mayfly {

/// The sandbox of one run: a clone of a template, or a cold boot if the policy demands one or cloning fails.
class MicroVm final : public Sandbox {
public:
    MicroVm(MicroVmProvider& provider, Commission commission)
        : m_provider(provider)
        , m_commission(std::move(commission))
    {
    }

    Status standBy(Interpreter interpreter, const Workload& foreseen) override;
    Status dedicate(const std::string& runId, int cancelFd) override;
    Result<Origin> provision(const Workload& workload) override;
    Claim* claim() override { return m_machine ? &m_machine->claim() : nullptr; }
    Status prepare(const Workload& workload) override;
    Result<Enforcement> initialize(const Sighting& sighting) override;
    void launch(Fd input) override;
    Result<std::optional<SandboxEvent>> nextEvent(Deadline deadline, int cancelFd) override;
    Result<Milliseconds> cpuTime() override;
    void resizeTerminal(TerminalSize size) override { m_machine->guest().resize(size); }
    void requestStop(Seconds grace) override { m_machine->guest().stop(grace); }
    Error explainSilence() override;
    Status collect(ArtifactIntake& intake, Seconds patience) override;
    TrafficEnd endTraffic(const EventSink& sink) override { return m_tunnel->finish(sink); }
    void terminate() override;

private:
    Result<Origin> startMachine(const Workload& workload);
    Result<VmShape> chooseShape();
    Status start(MachinePlan plan);
    Result<std::string> startClone(const VmShape& shape, const Workload& workload);
    Status abandonClone(const Error& cause);
    [[nodiscard]] Result<guest::Prepare> orderFor(const Workload& workload) const;
    Status rehearse();
    Result<Milliseconds> totalCpuTime() const;
    [[nodiscard]] Failure explain(Error error) const;

    MicroVmProvider& m_provider;
    Commission m_commission;
    Workload m_rehearsal;
    std::unique_ptr<Tunnel> m_tunnel;
    std::unique_ptr<Machine> m_machine;
    guest::Prepare m_order;
    ProcessIdentity m_vm;
    Milliseconds m_cpuTimeBeforeTool{};
};

} // namespace mayfly
