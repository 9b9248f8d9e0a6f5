#pragma once

#include "api/EngineClient.h"

namespace mayfly {

/// One submitted run. Destroying it before the end cancels the run.
class RunClient {
public:
    /// `input` is the read end of a pipe, or -1 for an empty stdin.
    static Result<RunClient> submit(const EngineClient& engine, const RunRequest& request,
                                    const Parcel& parcel, int input = -1);

    /// Blocks. The last event is a RunResult or an Error. If the engine dies, a new one is started, and the
    /// result is what its recovery finds.
    RunEvent next();

    /// Safe from another thread and in a signal handler. The events go on to the end.
    void cancel() const;

    /// Empty until the run is on record.
    [[nodiscard]] const std::string& runId() const { return m_runId; }

private:
    RunClient(EngineClient engine, wire::Channel channel)
        : m_engine(std::move(engine))
        , m_channel(std::move(channel))
    {
    }

    Result<RunResult> recover() const;

    EngineClient m_engine;
    wire::Channel m_channel;
    std::string m_runId;
};

} // namespace mayfly
