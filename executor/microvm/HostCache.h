#pragma once

#include "records/RunResult.h"
#include "supervisor/SupervisorProtocol.h"

#include <mutex>

namespace mayfly {

struct AcceleratorChoice {
    Accelerator accelerator{};
    /// Why not KVM, and the cure.
    std::optional<Error> whyNotKvm;
};

/// What is slow to find out about this host, kept until the host changes.
class HostCache {
public:
    /// Boots a real guest on KVM. A refusal means that it did not answer; another error, that it could not be
    /// tried.
    using KvmProbe = std::function<Status()>;

    static constexpr std::chrono::hours kvmFailureLifetime{24};

    explicit HostCache(Path file)
        : m_file(std::move(file))
    {
    }

    /// /dev/kvm can open and still be useless, so KVM is chosen only once a guest has answered on it. A
    /// success is remembered, a failure expires, and a lack of access is never remembered.
    Result<AcceleratorChoice> chooseAccelerator(bool kvmAccessible, const KvmProbe& probe, WallTime now);

    /// A guest failed on KVM, so the next choice probes again.
    void forgetKvm();

    supervisor::Capabilities capabilities();
    void keepCapabilities(const supervisor::Capabilities& capabilities);

private:
    struct Facts {
        std::string host;
        std::optional<std::string> kvmProbedAt;
        std::optional<std::string> kvmFailure;
        supervisor::Capabilities capabilities;
        MAYFLY_FIELDS(host, kvmProbedAt, kvmFailure, capabilities)
    };

    /// `change` returns true if it changed anything.
    Facts update(const std::function<bool(Facts&)>& change = {});

    Path m_file;
    std::mutex m_probing;
    std::mutex m_mutex;
    std::optional<Facts> m_facts;
};

} // namespace mayfly
