#include "ui/Task.h"

#include <QCoreApplication>

#include <atomic>
#include <mutex>
#include <thread>

namespace mayfly::ui {
namespace {

std::atomic<int> tasksAtWork;

} // namespace

struct Task::Link::State {
    std::stop_source stop;
    /// Held while posting, so that the application cannot end between the check and the post.
    std::mutex mutex;
    /// Written only on the GUI thread.
    bool abandoned = false;
};

void Task::Link::post(std::function<void()> report) const
{
    const std::scoped_lock lock(m_state->mutex);
    if (m_state->abandoned)
        return;
    auto unlessAbandoned = [state = m_state, report = std::move(report)] {
        if (!state->abandoned)
            report();
    };
    QMetaObject::invokeMethod(qApp, std::move(unlessAbandoned), Qt::QueuedConnection);
}

std::stop_token Task::Link::stopToken() const
{
    return m_state->stop.get_token();
}

Task::Task(std::function<void(const Link&)> work)
{
    m_link.m_state = std::make_shared<Link::State>();
    ++tasksAtWork;
    std::thread([work = std::move(work), link = m_link] {
        work(link);
        --tasksAtWork;
    }).detach();
}

void Task::awaitAll(Deadline deadline)
{
    while (tasksAtWork > 0 && !deadline.passed())
        std::this_thread::sleep_for(10ms);
}

Task::~Task()
{
    requestStop();
    const std::scoped_lock lock(m_link.m_state->mutex);
    m_link.m_state->abandoned = true;
}

void Task::requestStop() const
{
    m_link.m_state->stop.request_stop();
}

} // namespace mayfly::ui
