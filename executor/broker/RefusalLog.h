#pragma once

#include "api/EngineClient.h"

#include <mutex>

namespace mayfly::broker {

/// Puts refusals in the evidence log at a bounded rate. Those beyond it are counted. Safe to share between
/// threads.
class RefusalLog {
public:
    /// In each hour, for each kind of problem and each tenant. All strangers are one tenant.
    static constexpr int64_t mostInDetail = 60;

    explicit RefusalLog(const EngineClient& engine)
        : m_engine(engine)
    {
    }

    Status record(const api::RecordBrokerRefusal& refusal);
    /// Logs how many have been only counted since the last time.
    Status recordCounts();

private:
    using Source = std::tuple<std::string, std::optional<std::string>, bool>;

    struct Tally {
        Deadline hourEnds = 0s;
        int64_t inDetail = 0;
        int64_t counted = 0;
    };

    void count(const api::RecordBrokerRefusal& refusal);
    bool takeRoomFor(const api::RecordBrokerRefusal& refusal);

    const EngineClient& m_engine;
    std::mutex m_mutex;
    std::map<Source, Tally> m_tallies;
};

} // namespace mayfly::broker
