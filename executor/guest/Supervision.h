#pragma once

#include "guest/ToolProcess.h"
#include "wire/Channel.h"

namespace mayfly::guest {

/// What measures a tool and ends it, and what traces it and carries its connections where anything does.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    virtual Result<Gauges> sample() = 0;
    virtual Status killAll() = 0;
    virtual Result<Exited> finish(int exitCode) = 0;

    virtual void startClocks() {}
    virtual void relayTrace() {}

    /// Readable when `serveNetwork` has work.
    [[nodiscard]] virtual int networkFd() const { return -1; }
    virtual void serveNetwork() {}
    virtual void relayNetwork() {}
    virtual Status take(const StreamMessage&) { return {}; }
    virtual Status closeNetwork() { return {}; }
};

/// Executes the tool and relays its streams, until every one of its processes is dead and its output is sent.
/// Only for a PID 1, whose child every orphan becomes.
Result<Exited> supervise(wire::Channel& host, ToolProcess& tool, Surroundings& surroundings);

} // namespace mayfly::guest
