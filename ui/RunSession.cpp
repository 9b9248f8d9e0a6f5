#include "ui/RunSession.h"

#include "api/RunClient.h"

#include <unistd.h>

#include <atomic>

namespace mayfly::ui {

struct RunSession::Shared {
    OutputBacklog output;
    /// Set by whichever comes first, the submission or a stop.
    std::atomic_flag decided;

    std::mutex mutex;
    std::optional<TerminalSize> terminal;
    /// Only while the run is followed.
    const RunClient* client = nullptr;

    void attach(const RunClient* followed)
    {
        const std::scoped_lock lock(mutex);
        client = followed;
        if (client && terminal)
            client->resize(*terminal);
    }
};

/// The part that runs on the task's thread. It may outlive the session, which it therefore only posts to.
struct RunSession::Errand {
    RunSession* session;
    EngineClient engine;
    RunOrder order;
    std::shared_ptr<Shared> shared;

    void operator()(const Task::Link& link) const
    {
        if (auto client = submit(link))
            follow(*client, link);
        else
            link.post([to = session, error = client.error()] { to->giveUp(error, false); });
    }

    Result<RunClient> submit(const Task::Link& link) const
    {
        RunOrder complete = order;
        const Parcel parcel = TRY(complete.collect(engine));
        if (shared->decided.test_and_set() || link.stopToken().stop_requested())
            return fail("it was stopped");
        if (!order.request.terminal)
            return RunClient::submit(engine, complete.request, parcel);

        Pipe keyboard = TRY(makePipe());
        TRY(makeNonBlocking(keyboard.writeEnd.get()));
        link.post([to = session, keys = std::make_shared<Fd>(std::move(keyboard.writeEnd))] {
            to->m_keyboard = std::move(*keys);
            to->sendTyped();
        });
        return RunClient::submit(engine, complete.request, parcel, keyboard.readEnd.get());
    }

    void follow(RunClient& client, const Task::Link& link) const
    {
        const std::stop_callback cancel(link.stopToken(), [&] { client.cancel(); });
        shared->attach(&client);
        RunEvent event = client.next();
        for (; !std::holds_alternative<RunResult>(event) && !std::holds_alternative<Error>(event);
             event = client.next())
            pass(event, link);
        shared->attach(nullptr);
        shared->output.finish();
        link.post([to = session, last = std::move(event), onRecord = !client.runId().empty()] {
            if (const auto* result = std::get_if<RunResult>(&last))
                emit to->finished(*result);
            else
                to->giveUp(std::get<Error>(last), onRecord);
        });
    }

    void pass(const RunEvent& event, const Task::Link& link) const
    {
        if (const auto* run = std::get_if<RunAccepted>(&event))
            link.post([to = session, id = run->id] { emit to->accepted(id); });
        else if (const auto* change = std::get_if<StateChange>(&event))
            link.post([to = session, entered = *change] { emit to->stateEntered(entered); });
        else if (const auto* usage = std::get_if<Usage>(&event))
            link.post([to = session, sample = *usage] { emit to->sampled(sample); });
        else if (const auto* news = std::get_if<BehaviourNews>(&event))
            link.post([to = session, latest = *news] { emit to->behaved(latest); });
        else if (order.request.terminal)
            link.post(
                [to = session, bytes = std::get<OutputChunk>(event).bytes] { emit to->printed(bytes); });
        else
            shared->output.add(std::get<OutputChunk>(event));
    }
};

RunSession::RunSession(const EngineClient& engine, RunOrder order)
    : m_shared(std::make_shared<Shared>())
    , m_task(std::in_place, Errand{this, engine, std::move(order), m_shared})
{
    m_retyping.setSingleShot(true);
    connect(&m_retyping, &QTimer::timeout, this, &RunSession::sendTyped);
}

std::shared_ptr<OutputBacklog> RunSession::output() const
{
    return {m_shared, &m_shared->output};
}

void RunSession::stop()
{
    // Reading the tool cannot be interrupted, and may never end, so it is abandoned instead.
    if (!m_shared->decided.test_and_set()) {
        m_task.reset();
        emit brokeOff({RunState::Cancelled,
                       Tone::Caution,
                       tr("Not run"),
                       {"it was stopped while its files were being read"}});
    } else if (m_task) {
        m_task->requestStop();
    }
}

void RunSession::giveUp(const Error& error, bool onRecord)
{
    emit brokeOff({onRecord ? RunState::CleanupFailed : RunState::Rejected, Tone::Danger,
                   onRecord ? tr("The run was lost") : tr("Not run"), error});
}

void RunSession::type(std::string_view bytes)
{
    // The terminal's own answers come this way too, and a tool can ask without ever reading them.
    constexpr size_t mostWaiting = 16 * mib;
    if (m_typed.size() < mostWaiting)
        m_typed += bytes;
    sendTyped();
}

void RunSession::sendTyped()
{
    if (!m_keyboard || m_typed.empty())
        return;
    const ssize_t sent = write(m_keyboard.get(), m_typed.data(), m_typed.size());
    const bool toolIsGone = sent < 0 && errno != EAGAIN;
    m_typed.erase(0, toolIsGone ? m_typed.size() : std::max<ssize_t>(sent, 0));
    if (!m_typed.empty())
        m_retyping.start(20ms);
}

void RunSession::resize(TerminalSize size)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->terminal = size;
    if (m_shared->client)
        m_shared->client->resize(size);
}

} // namespace mayfly::ui
