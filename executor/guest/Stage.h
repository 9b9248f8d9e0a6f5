#pragma once

#include "guest/Meter.h"
#include "guest/Network.h"
#include "guest/ToolProcess.h"
#include "guest/Tracer.h"

namespace mayfly::guest {

/// Sets the guest up for an order. What follows from the policy alone is done for the first order only, so a
/// spare, whose first order is a rehearsal, has little left to do for its run.
class Stage {
public:
    Stage(Meter& meter, Tracer& tracer, Network& network, const SyscallFilter& filter)
        : m_meter(meter)
        , m_tracer(tracer)
        , m_network(network)
        , m_filter(filter)
    {
    }

    /// There is no tool if the drive's digest is not the order's.
    Result<Ready> set(const Prepare& order);
    [[nodiscard]] ToolProcess& tool() { return m_tool.value(); }

    /// Removes the rehearsal, and starts the run's interpreter if its command is foreseen.
    Status standBy(Prepare rehearsal, const StandBy& order);

private:
    Status furnish(const Prepare& order);
    Status makeTool(const Prepare& order);

    Meter& m_meter;
    Tracer& m_tracer;
    Network& m_network;
    const SyscallFilter& m_filter;
    Path m_payloadDrive;
    StandBy m_foreseen;
    std::optional<ToolProcess> m_tool;
};

} // namespace mayfly::guest
