#pragma once

#include "lifecycle/Recovery.h"
#include "lifecycle/Run.h"

#include <condition_variable>
#include <thread>

namespace mayfly {

/// A run as one client follows it.
struct Attendance {
    std::shared_ptr<LiveRun> live;
    /// The run's thread, if this client's request started it. If not, an idempotency key matched.
    std::jthread worker;
};

/// Starts runs, answers repeated requests, and knows which runs are live.
class RunDesk {
public:
    RunDesk(const Services& services, Recovery& recovery)
        : m_services(services)
        , m_recovery(recovery)
    {
    }

    Result<Attendance> accept(Submission submission);

    /// These wait, for a while, until what they cancelled has ended. They give the ids of those runs.
    std::vector<std::string> cancel(const std::function<bool(const LiveRun&)>& which,
                                    std::string_view reason);
    std::vector<std::string> cancelAll(std::string_view reason);

    /// Cancels all, and accepts no more.
    void close();

private:
    struct Entry {
        std::shared_ptr<LiveRun> live;
        std::optional<std::string> key;
        std::string fingerprint;
    };

    /// The run that answers this request already, if one does. A misuse of the key becomes its objection.
    Result<std::shared_ptr<LiveRun>> findEarlier(Submission& submission, const std::string& fingerprint);
    Result<std::shared_ptr<LiveRun>> replay(const std::string& runId) const;
    void perform(LiveRun& live, Submission submission, Holds::Hold hold);

    const Services& m_services;
    Recovery& m_recovery;
    std::mutex m_mutex;
    std::condition_variable m_runEnded;
    std::map<std::string, Entry> m_live;
    bool m_closed = false;
};

} // namespace mayfly
