#pragma once

#include "base/Time.h"
#include "records/Activity.h"
#include "records/RunEvent.h"

#include <list>
#include <mutex>

namespace mayfly {

/// What watchers may see of the live runs and of those that have just ended: all but their output.
class RunBoard {
public:
    static constexpr size_t mostEnded = 50;

    /// `linger` is how long an ended run stays.
    explicit RunBoard(Milliseconds linger = 15min)
        : m_linger(linger)
    {
    }

    void add(Glance run);
    /// A RunResult or an Error ends the run.
    void note(const std::string& id, const RunEvent& event);
    void noteCeilings(const std::string& id, const Usage& ceilings);

    /// Fills in the runs and the close-up.
    Activity look(const std::string& closeUpId);

private:
    struct Entry {
        Glance glance;
        Recorder recorder;
        std::optional<RunResult> result;
        Deadline shownUntil = Deadline::never();
    };

    using Entries = std::list<Entry>;

    Entries::iterator findLive(const std::string& id);

    const Milliseconds m_linger;
    std::mutex m_mutex;
    /// Newest first, by when they began and when they ended.
    Entries m_live;
    Entries m_ended;
};

} // namespace mayfly
