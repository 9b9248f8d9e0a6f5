#pragma once

#include "link/GuestLink.h"
#include "pod/PodProvider.h"

namespace mayfly {

/// The sandbox of one run in a cluster. Its runner takes the place of a guest's init.
class Pod final : public Sandbox {
public:
    Pod(PodProvider& provider, Commission commission)
        : m_provider(provider)
        , m_commission(std::move(commission))
        , m_policy(*m_commission.authority.policy)
    {
    }

    Result<Origin> provision(const Workload& workload) override;
    Claim* claim() override { return m_claim ? &*m_claim : nullptr; }
    Status prepare(const Workload& workload) override;
    Result<Enforcement> initialize(const Sighting& sighting) override;
    void launch(Fd input) override { m_link->start(std::move(input), *m_tunnel); }
    Result<std::optional<SandboxEvent>> nextEvent(Deadline deadline, int cancelFd) override;
    Result<Milliseconds> cpuTime() override { return m_cpuTime; }
    void resizeTerminal(TerminalSize size) override { m_link->resize(size); }
    void requestStop(Seconds grace) override { m_link->stop(grace); }
    Error explainSilence() override { return explain(m_link->silence().value()).value(); }
    Status collect(ArtifactIntake& intake, Seconds patience) override;
    Status dismiss(Seconds patience) override;
    TrafficEnd endTraffic(const EventSink& sink) override { return m_tunnel->finish(sink); }
    /// A runner ends as soon as it is cut off, and its container with it.
    void terminate() override;
    [[nodiscard]] Seconds furtherTeardownTime() const override;

private:
    Status create(const Workload& workload);
    Result<std::string> awaitAnnouncement();
    Result<Fd> awaitRunner(const Reception::Ticket& ticket);
    Status load(const Workload& workload);

    /// Takes the latest view, and fails unless it is of the same Pod.
    Status see(Result<std::optional<kubernetes::PodView>> view);
    Status awaitEnd(Deadline deadline);
    Status checkAlive() const;
    Failure explain(Error error);

    PodProvider& m_provider;
    Commission m_commission;
    const Policy& m_policy;
    Deadline m_startDeadline = Deadline::never();
    std::optional<kubernetes::Pods> m_pods;
    std::string m_networkPolicyUid;
    std::optional<Claim> m_claim;
    std::optional<json::Reader> m_asked;
    std::optional<kubernetes::PodView> m_view;
    Fd m_stream;
    std::unique_ptr<Tunnel> m_tunnel;
    std::optional<GuestLink> m_link;
    guest::Prepare m_order;
    Milliseconds m_cpuTime{};
    /// The kernel then killed the runner too, so there is nothing to collect.
    bool m_ranOutOfMemory = false;
};

} // namespace mayfly
