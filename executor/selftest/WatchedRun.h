#pragma once

#include "api/RunClient.h"

#include <thread>

namespace mayfly::selftest {

/// A finished run, with what its tool printed.
struct Transcript : RunResult {
    std::string out;
    std::string err;
};

/// A submitted run that a check steps through. It is cancelled when `patience` runs out or `cancelFd` becomes
/// readable, so that a broken limit fails its test instead of hanging it.
class WatchedRun {
public:
    WatchedRun(RunClient client, Fd input, Deadline patience, int cancelFd);
    ~WatchedRun();

    [[nodiscard]] const std::string& id() const { return m_client.runId(); }

    Status awaitAcceptance();
    /// Until the tool has printed this, on either stream.
    Status awaitOutput(std::string_view text);
    Status sendLine() const { return writeAll(m_input.get(), "\n"); }
    void endInput() { m_input.close(); }
    void cancel() const { m_client.cancel(); }
    Result<Transcript> finish();

private:
    Status takeEvent();

    RunClient m_client;
    Fd m_input;
    Transcript m_transcript;
    Event m_abandoned;
    std::jthread m_watchdog;
};

} // namespace mayfly::selftest
