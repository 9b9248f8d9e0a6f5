#pragma once

#include "lifecycle/Services.h"

namespace mayfly {

/// Reconciles the store with what exists: tears down and proves each ledger row that no thread holds, and
/// gives each abandoned run its one final record. No tool is run again.
class Recovery {
public:
    explicit Recovery(const Services& services)
        : m_services(services)
    {
    }

    /// Cheap when there is nothing to do. Returns only once any sweep under way has finished too.
    Status sweep();

    /// Looks for each quarantined Pod that may yet appear. Apart from `sweep`, which every new run waits for.
    Status lookForLatePods() const;

private:
    Result<std::optional<Claim>> adopt(const std::string& sandboxId) const;
    Status finishRun(const std::string& runId, const std::optional<std::string>& sandboxId) const;

    const Services& m_services;
    std::mutex m_mutex;
};

} // namespace mayfly
