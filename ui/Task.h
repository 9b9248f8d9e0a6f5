#pragma once

#include "base/Fd.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace mayfly::ui {

/// Blocking work on a thread of its own. Destroying a task asks it to stop and drops whatever it has yet to
/// report, but never waits: the work may be stuck on a frozen engine or a dead network mount. So the work
/// must own all that it uses, and touch its owner only through `post`.
class Task {
public:
    /// The work's side of the task.
    class Link {
    public:
        /// Calls `report` on the GUI thread, in order, unless the task is gone by then.
        void post(std::function<void()> report) const;
        [[nodiscard]] std::stop_token stopToken() const;

    private:
        friend Task;
        struct State;
        std::shared_ptr<State> m_state;
    };

    explicit Task(std::function<void(const Link&)> work);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task();

    /// Reports go on arriving.
    void requestStop() const;

    /// For the program's end, so that work that was asked to stop can clean up after itself.
    static void awaitAll(Deadline deadline);

private:
    Link m_link;
};

/// A descriptor that is readable once a task is asked to stop, for the executor's waits.
class StopEvent {
public:
    explicit StopEvent(const std::stop_token& stop)
        : m_callback(stop, [this] { m_event.raise(); })
    {
    }

    [[nodiscard]] int fd() const { return m_event.fd(); }

private:
    Event m_event;
    std::stop_callback<std::function<void()>> m_callback;
};

} // namespace mayfly::ui
