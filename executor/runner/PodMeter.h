#pragma once

#include "guest/Supervision.h"

#include <set>

namespace mayfly::runner {

/// Counts what a tool uses from the Pod's /proc and its volume, and kills it past the limits on processes and
/// files, which no kernel enforces for a Pod.
class PodMeter final : public guest::Surroundings {
public:
    /// What is on the volume by now takes nothing from the limit on files.
    static Result<PodMeter> begin(const guest::Confinement& limits);

    [[nodiscard]] int64_t freeBytesAtStart() const { return m_freeBytesAtStart; }

    Result<guest::Gauges> sample() override;
    Status killAll() override;
    Result<guest::Exited> finish(int exitCode) override;

private:
    guest::Confinement m_limits;
    int64_t m_freeBytesAtStart = 0;
    int64_t m_freeInodesAtStart = 0;
    guest::Gauges m_peaks;
    std::set<guest::Quota> m_reached;
};

} // namespace mayfly::runner
