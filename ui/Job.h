#pragma once

#include "ui/Task.h"

#include <optional>
#include <utility>

namespace mayfly::ui {

/// One blocking question at a time, asked off the GUI thread. A new question drops the answer to the last, as
/// does destroying the job.
class Job {
public:
    /// `work` must own all that it uses, and may take the task's link. `then` gets its answer on the GUI
    /// thread.
    template <class Work, class Then>
    void start(Work work, Then then)
    {
        m_task.emplace(
            [this, work = std::move(work), then = std::move(then)](const Task::Link& link) mutable {
                link.post([this, then = std::move(then), answer = ask(work, link)]() mutable {
                    m_task.reset();
                    then(std::move(answer));
                });
            });
    }

    [[nodiscard]] bool isBusy() const { return m_task.has_value(); }

    /// The answer still comes.
    void requestStop() const
    {
        if (m_task)
            m_task->requestStop();
    }

    void abandon() { m_task.reset(); }

private:
    template <class Work>
    static auto ask(Work& work, const Task::Link& link)
    {
        if constexpr (std::is_invocable_v<Work&, const Task::Link&>)
            return work(link);
        else
            return work();
    }

    std::optional<Task> m_task;
};

} // namespace mayfly::ui
