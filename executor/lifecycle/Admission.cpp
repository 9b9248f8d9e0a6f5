#include "lifecycle/Admission.h"

#include "base/Text.h"

namespace mayfly {

Status Admission::checkFits(const Demand& demand) const
{
    if (demand.vcpus > m_capacity.vcpus || demand.memoryMib > m_capacity.memoryMib)
        return fail("the policy needs {} vCPUs and {} MiB for memory and disk, and this host gives all runs "
                    "together {} and {} MiB",
                    demand.vcpus, demand.memoryMib, m_capacity.vcpus, m_capacity.memoryMib)
            .withCure("Choose a smaller policy, or raise vcpus or memory_mib in engine.json.");
    return {};
}

Result<Admission::Ticket> Admission::join(const Demand& demand)
{
    const std::scoped_lock lock(m_mutex);
    const auto place = m_places.insert(m_places.end(), Place{demand});
    grantWhatFits();
    if (count(demand.tenant, false) > m_capacity.tenantQueue) {
        m_places.erase(place);
        grantWhatFits();
        return fail("the queue of the tenant {} is full: {} of its runs are waiting", demand.tenant,
                    m_capacity.tenantQueue)
            .withCure("Try again when some have finished.");
    }
    return Ticket(&*place, [this, place](const Place*) {
        const std::scoped_lock leaving(m_mutex);
        m_places.erase(place);
        grantWhatFits();
    });
}

Result<std::shared_ptr<void>> Admission::reservePayloadMemory(int64_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    // A lone payload is bounded by its own limit, and small ones by the queue's.
    const int64_t budgetMib = m_capacity.memoryMib / 8;
    if (bytes > mib && m_payloadBytes > 0 && (m_payloadBytes + bytes) / mib > budgetMib)
        return fail("the tools and inputs of live runs would come to more than their budget of {} MiB",
                    budgetMib)
            .withCure("Try again when some have finished.");
    m_payloadBytes += bytes;
    return std::shared_ptr<void>(this, [bytes](Admission* admission) {
        const std::scoped_lock releasing(admission->m_mutex);
        admission->m_payloadBytes -= bytes;
    });
}

Admission::Load Admission::load()
{
    const std::scoped_lock lock(m_mutex);
    return tally();
}

Admission::Load Admission::tally() const
{
    Load load;
    for (const Place& place : m_places) {
        ++(place.running ? load.running : load.queued);
        load.vcpus += place.running ? place.demand.vcpus : 0;
        load.memoryMib += place.running ? place.demand.memoryMib : 0;
    }
    return load;
}

void Admission::grantWhatFits()
{
    while (Place* next = nextInTurn()) {
        const Load load = tally();
        if (!checkFits({{}, load.vcpus + next->demand.vcpus, load.memoryMib + next->demand.memoryMib}))
            return;
        next->running = true;
        next->granted.raise();
        m_lastServed[next->demand.tenant] = ++m_grants;
    }
}

Admission::Place* Admission::nextInTurn()
{
    Place* next = nullptr;
    std::pair<int64_t, int64_t> bestClaim;
    for (Place& place : m_places) {
        const std::pair claim{count(place.demand.tenant, true), m_lastServed[place.demand.tenant]};
        if (!place.running && claim.first < m_capacity.tenantConcurrency && (!next || claim < bestClaim)) {
            next = &place;
            bestClaim = claim;
        }
    }
    return next;
}

int64_t Admission::count(const std::string& tenant, bool running) const
{
    return std::ranges::count_if(m_places, [&](const Place& place) {
        return place.running == running && place.demand.tenant == tenant;
    });
}

} // namespace mayfly
