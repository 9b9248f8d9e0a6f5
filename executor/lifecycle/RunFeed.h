#pragma once

#include "base/Fd.h"
#include "records/Recording.h"
#include "records/RunEvent.h"

#include <functional>
#include <memory>
#include <mutex>

namespace mayfly {

/// Every event of one run, as frames ready to send. Publishing never waits for a client, so a slow one cannot
/// hold up a deadline. Its size is bounded by the policy's output and time limits.
class RunFeed {
public:
    explicit RunFeed(Fd memoryFile)
        : m_frames(std::move(memoryFile))
    {
    }

    /// Shows `observer` each event before any client can read it. Call it before the first.
    void observe(std::function<void(const RunEvent&)> observer) { m_observer = std::move(observer); }

    /// A RunResult or an Error ends the feed.
    void publish(const RunEvent& event);

    struct Portion {
        std::string frames;
        /// Nothing more will be published.
        bool complete = false;
    };

    Result<Portion> read(int64_t offset);

    /// Raised at each later event.
    std::shared_ptr<const Event> subscribe();

private:
    std::mutex m_mutex;
    Fd m_frames;
    std::function<void(const RunEvent&)> m_observer;
    int64_t m_size = 0;
    bool m_complete = false;
    std::vector<std::shared_ptr<const Event>> m_subscribers;
};

/// Asks a run to end, from any thread. The first reason is kept.
class Cancellation {
public:
    void request(std::string_view reason);
    [[nodiscard]] std::optional<std::string> reason();
    [[nodiscard]] int fd() const { return m_requested.fd(); }

private:
    std::mutex m_mutex;
    std::optional<std::string> m_reason;
    Event m_requested;
};

/// The size that a run's client last asked its terminal to have, from any thread.
class WantedSize {
public:
    void set(TerminalSize size);
    [[nodiscard]] std::optional<TerminalSize> get();

private:
    std::mutex m_mutex;
    std::optional<TerminalSize> m_size;
};

/// What other threads share with a run's own.
struct LiveRun {
    const std::string id;
    const std::string tenant;
    RunFeed feed;
    Cancellation cancellation;
    WantedSize terminalSize;

    LiveRun(std::string runId, std::string runTenant, Fd memoryFile)
        : id(std::move(runId))
        , tenant(std::move(runTenant))
        , feed(std::move(memoryFile))
    {
    }
};

} // namespace mayfly
