#pragma once

#include "base/Fd.h"

#include <list>
#include <map>
#include <memory>
#include <mutex>

namespace mayfly {

struct Capacity {
    int64_t tenantConcurrency = 0;
    /// How many of a tenant's runs may wait.
    int64_t tenantQueue = 0;
    int64_t vcpus = 0;
    int64_t memoryMib = 0;
    MAYFLY_FIELDS(tenantConcurrency, tenantQueue, vcpus, memoryMib)
};

struct Demand {
    std::string tenant;
    int64_t vcpus = 0;
    int64_t memoryMib = 0;
};

/// The queue. Within a tenant it is first come, first served. Between tenants, the one with the fewest runs
/// going is next, and among equals the one served longest ago. A run that is next is never overtaken.
class Admission {
public:
    struct Place {
        Demand demand;
        bool running = false;
        Event granted;
    };

    /// Gives up its place, or its share of the host, when it goes.
    using Ticket = std::shared_ptr<const Place>;

    struct Load {
        int64_t running = 0;
        int64_t queued = 0;
        /// Granted to those that are running.
        int64_t vcpus = 0;
        int64_t memoryMib = 0;
    };

    explicit Admission(const Capacity& capacity)
        : m_capacity(capacity)
    {
    }

    /// Fails if the demand could never be met.
    Status checkFits(const Demand& demand) const;

    /// Fails if the tenant's queue is full.
    Result<Ticket> join(const Demand& demand);

    /// Tools and inputs are in memory from before the queue, so they have a budget of their own.
    Result<std::shared_ptr<void>> reservePayloadMemory(int64_t bytes);

    [[nodiscard]] Load load();

private:
    [[nodiscard]] Load tally() const;
    void grantWhatFits();
    [[nodiscard]] Place* nextInTurn();
    [[nodiscard]] int64_t count(const std::string& tenant, bool running) const;

    const Capacity m_capacity;
    std::mutex m_mutex;
    std::list<Place> m_places;
    std::map<std::string, int64_t> m_lastServed;
    int64_t m_grants = 0;
    int64_t m_payloadBytes = 0;
};

} // namespace mayfly
