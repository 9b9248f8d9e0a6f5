#pragma once

#include "api/EngineClient.h"

#include <atomic>
#include <deque>

namespace mayfly {

/// One submitted run. Destroying it before the end cancels the run.
class RunClient {
public:
    /// `input` is the read end of a pipe, or -1 for an empty stdin. `cancelFd` ends only a wait for the
    /// engine.
    static Result<RunClient> submit(const EngineClient& engine, const RunRequest& request,
                                    const Parcel& parcel, int input = -1, int cancelFd = -1);

    /// Blocks. The last event is a RunResult or an Error. If the engine goes, the rest of the output and the
    /// result come from the store, once a new engine has recovered the run.
    RunEvent next();

    /// Safe from another thread and in a signal handler. The events go on to the end.
    void cancel() const;

    /// For a run that has a terminal. Safe from another thread, and never blocks.
    void resize(TerminalSize size) const;

    /// Empty until the run is on record.
    [[nodiscard]] const std::string& runId() const { return m_runId; }

    /// Whether `cancel` only stopped following a run that another request with the same idempotency key
    /// started.
    [[nodiscard]] bool detached() const { return m_repeated && *m_cancelled; }

private:
    RunClient(EngineClient engine, wire::Channel channel)
        : m_engine(std::move(engine))
        , m_channel(std::move(channel))
    {
    }

    void note(const RunEvent& event);
    Status recover();
    Result<RunResult> awaitFinalRecord() const;

    EngineClient m_engine;
    wire::Channel m_channel;
    std::string m_runId;
    bool m_repeated = false;
    std::unique_ptr<std::atomic<bool>> m_cancelled = std::make_unique<std::atomic<bool>>(false);
    std::array<size_t, 2> m_received{};
    std::deque<RunEvent> m_recovered;
};

} // namespace mayfly
