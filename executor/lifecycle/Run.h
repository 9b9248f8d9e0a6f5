#pragma once

#include "lifecycle/ArtifactIntake.h"
#include "lifecycle/Execution.h"
#include "payload/ParcelDigests.h"
#include "payload/RunRequest.h"
#include "worker/WorkerProtocol.h"

#include <future>

namespace mayfly {

struct Submission {
    RunRequest request;
    Parcel parcel;
    ParcelDigests digests;
    /// The tool's stdin, or nothing.
    Fd input;
    /// A refusal that was decided before the run existed. It is recorded as the run's.
    Status objection;
    Caller caller;
};

/// One run from RECEIVED to its final record, on the calling thread. It tells all through its feed.
class Run {
public:
    Run(const Services& services, LiveRun& live, Submission submission);

    void perform();

private:
    Status validate();
    Status authorizeAndQueue();
    Status provision();
    Status initialize();
    Status execute();
    Status capture(Execution& execution, ArtifactIntake& intake, ArtifactIntake& dropped);
    void keepWhatItLeft(Execution& execution, const ArtifactIntake& intake, const ArtifactIntake& dropped);
    void tearDown();

    void endBeforeRunning(const Error& error);
    void loseGuest(const Error& error);
    void reportTraffic(const TrafficEnd& traffic);
    void report(AlertKind kind, std::string summary);
    [[nodiscard]] Commission commission() const;
    [[nodiscard]] Forecast forecast() const;

    const Services& m_services;
    LiveRun& m_live;
    Submission m_submission;
    Journal m_journal;
    RunResult& m_result;

    /// Read early, since its provider decides how the tool is packed. A refusal waits until the tool is
    /// valid.
    Result<VerifiedPolicy> m_policy = fail("no policy has been read");
    worker::PackedPayload m_contents;
    std::future<Status> m_unpackingIsGone;
    Workload m_workload;
    std::shared_ptr<void> m_payloadMemory;
    std::optional<Authority> m_authority;
    Admission::Ticket m_ticket;
    /// What a sandbox that was a spare refers to.
    std::unique_ptr<Spare> m_spare;
    std::unique_ptr<Sandbox> m_sandbox;
    Origin m_origin;
    /// The kernel takes a while to free a VM, and the run's evidence is stored meanwhile.
    std::future<void> m_terminated;
};

} // namespace mayfly
