#pragma once

#include "evidence/Store.h"
#include "records/Alert.h"

#include <deque>
#include <map>

namespace mayfly {

struct Incident {
    AlertKind kind{};
    std::string summary;
    std::optional<std::string> runId;
    std::optional<std::string> tenant;

    [[nodiscard]] Alert toAlert() const;
};

/// Decides which incidents become alerts: some only when repeated, and noisy ones at most once a minute.
/// An alert that the store cannot take yet waits in memory.
class Alarm {
public:
    explicit Alarm(Store& store)
        : m_store(store)
    {
    }

    void report(const Incident& incident);
    void storeWaitingAlerts();
    [[nodiscard]] std::vector<Alert> waitingAlerts();

private:
    struct History {
        /// When each recent incident stops counting.
        std::deque<Deadline> recent;
        Deadline quietUntil = 0s;
    };

    bool deservesAlert(const Incident& incident);

    Store& m_store;
    std::mutex m_mutex;
    std::map<std::pair<AlertKind, std::string>, History> m_histories;
    std::vector<Alert> m_waiting;
};

} // namespace mayfly
