#pragma once

#include "api/RunClient.h"
#include "mcp/Exchange.h"

namespace mayfly::agent {

/// The beginning and the end of a stream.
class Clipping {
public:
    static constexpr size_t mostOfEachEnd = 64 * kib;

    void add(std::string_view bytes);
    /// Valid UTF-8, which says where bytes are left out.
    [[nodiscard]] std::string text() const;

private:
    std::string m_head;
    std::string m_tail;
    size_t m_size = 0;
};

/// A run that has ended.
struct Aftermath {
    RunResult run;
    Clipping standardOutput;
    Clipping standardError;
    std::optional<mcp::Exchange> exchange;
    /// The run before this one, in which the server ended on being sent `server/discover`.
    std::optional<RunResult> firstAttempt;

    /// The run passed, cleanup is proven, and its plan was carried out.
    [[nodiscard]] bool answered() const;
    /// One line, which also says where an exchange was cut short.
    [[nodiscard]] std::string summary() const;
};

/// The runs that one question takes, followed to their end.
class Errand {
public:
    explicit Errand(EngineClient engine)
        : m_engine(std::move(engine))
    {
    }

    /// Blocks. A server that does not survive discovery is started once more, in a new run, without it.
    Result<Aftermath> perform(RunRequest request, const Parcel& parcel);

    /// For good. Safe from another thread and in a signal handler.
    void cancel();
    [[nodiscard]] bool cancelled() const { return m_cancellation.raised(); }
    /// For an error from `perform`.
    [[nodiscard]] int failureStatus() const;

private:
    Result<Aftermath> runOnce(const RunRequest& request, const Parcel& parcel);

    const EngineClient m_engine;
    /// None goes before the errand does, so that `cancel` needs no lock.
    std::deque<RunClient> m_runs;
    std::atomic<const RunClient*> m_latest = nullptr;
    Event m_cancellation;
    bool m_endUnknown = false;
};

} // namespace mayfly::agent
