#include "ui/RunSession.h"

#include "api/RunClient.h"

namespace mayfly::ui {

/// The part that runs on the task's thread. It may outlive the session, which it therefore only posts to.
struct RunSession::Errand {
    RunSession* session;
    EngineClient engine;
    Path tool;
    RunRequest request;
    std::shared_ptr<OutputBacklog> output;
    std::shared_ptr<std::atomic_flag> decided;

    void operator()(const Task::Link& link) const
    {
        if (auto client = submit(link))
            follow(*client, link);
        else
            link.post([to = session, error = client.error()] { emit to->failed(error, false); });
    }

    Result<RunClient> submit(const Task::Link& link) const
    {
        TRY(request.validate());
        const Parcel parcel = TRY(Parcel::collect(tool, {}));
        if (decided->test_and_set() || link.stopToken().stop_requested())
            return fail("it was stopped");
        return RunClient::submit(engine, request, parcel);
    }

    void follow(RunClient& client, const Task::Link& link) const
    {
        const std::stop_callback cancel(link.stopToken(), [&] { client.cancel(); });
        RunEvent event = client.next();
        for (; !std::holds_alternative<RunResult>(event) && !std::holds_alternative<Error>(event);
             event = client.next()) {
            if (const auto* chunk = std::get_if<OutputChunk>(&event))
                output->add(*chunk);
            else if (const auto* change = std::get_if<StateChange>(&event))
                link.post([to = session, entered = *change] { emit to->stateEntered(entered); });
        }
        output->finish();
        link.post([to = session, last = std::move(event), onRecord = !client.runId().empty()] {
            if (const auto* result = std::get_if<RunResult>(&last))
                emit to->finished(*result);
            else
                emit to->failed(std::get<Error>(last), onRecord);
        });
    }
};

RunSession::RunSession(const Home& home, const Path& tool, const RunRequest& request)
    : m_task(std::in_place, Errand{this, EngineClient(home), tool, request, m_output, m_decided})
{
}

void RunSession::stop()
{
    // Reading the tool cannot be interrupted, and may never end, so it is abandoned instead.
    if (!m_decided->test_and_set()) {
        m_task.reset();
        emit withdrawn();
    } else if (m_task) {
        m_task->requestStop();
    }
}

} // namespace mayfly::ui
