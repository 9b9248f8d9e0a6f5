#pragma once

#include "runner/RunnerProtocol.h"
#include "wire/Channel.h"

namespace mayfly::runner {

/// All that a Pod is told.
struct Assignment {
    std::string runId;
    std::string manifestSha256;
};

/// Takes the manifest and the payload, executes the tool once if they are those assigned, and hands over what
/// it left.
Status carryOut(const Assignment& assignment, const Settings& settings, wire::Channel& engine);

} // namespace mayfly::runner
