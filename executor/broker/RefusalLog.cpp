#include "broker/RefusalLog.h"

namespace mayfly::broker {

Status RefusalLog::record(const api::RecordBrokerRefusal& refusal)
{
    const bool hasRoom = takeRoomFor(refusal);
    Status recorded = hasRoom ? m_engine.call(refusal) : Status();
    if (!hasRoom || !recorded)
        count(refusal);
    return std::move(recorded).during("a refusal is not in the log yet");
}

Status RefusalLog::recordCounts()
{
    std::vector<api::RecordBrokerRefusal> entries;
    {
        const std::scoped_lock lock(m_mutex);
        for (auto& [source, tally] : m_tallies) {
            const auto& [problem, tenant, crossTenant] = source;
            if (tally.counted > 0)
                entries.push_back({.problem = problem,
                                   .reason = "more of this kind, which were only counted",
                                   .count = std::exchange(tally.counted, 0),
                                   .tenant = tenant,
                                   .crossTenant = crossTenant});
        }
    }
    Status all;
    for (const api::RecordBrokerRefusal& entry : entries) {
        if (Status recorded = m_engine.call(entry); !recorded) {
            count(entry);
            all = std::move(recorded).during("some refusals are not in the log yet");
        }
    }
    return all;
}

void RefusalLog::count(const api::RecordBrokerRefusal& refusal)
{
    const std::scoped_lock lock(m_mutex);
    m_tallies[{refusal.problem, refusal.tenant, refusal.crossTenant}].counted += refusal.count;
}

bool RefusalLog::takeRoomFor(const api::RecordBrokerRefusal& refusal)
{
    const std::scoped_lock lock(m_mutex);
    Tally& tally = m_tallies[{refusal.problem, refusal.tenant, refusal.crossTenant}];
    if (tally.hourEnds.passed())
        tally = {.hourEnds = 1h, .counted = tally.counted};
    return ++tally.inDetail <= mostInDetail;
}

} // namespace mayfly::broker
