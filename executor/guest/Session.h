#pragma once

#include "guest/Meter.h"
#include "guest/Network.h"
#include "guest/ToolProcess.h"
#include "guest/Tracer.h"
#include "wire/Channel.h"

namespace mayfly::guest {

/// A guest that has been told to start its tool.
struct Session {
    wire::Channel& host;
    const Prepare& order;
    ToolProcess& tool;
    Meter& meter;
    Tracer& tracer;
    Network& network;
};

/// The life of PID 1: boot, rehearse if it is a spare, set up the one run, and on Start hand over to
/// `execute`.
int runAsInit(Status (*execute)(Session&));

Status superviseAndDeliver(Session& session);

} // namespace mayfly::guest
