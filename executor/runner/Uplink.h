#pragma once

#include "runner/RunnerProtocol.h"
#include "wire/Channel.h"

namespace mayfly::runner {

/// A channel to the engine, through the broker. The key that opens it is made here and never leaves this
/// process's memory. The engine learns whom to expect from the Pod's log, which only the cluster can show it.
Result<wire::Channel> openUplink(const Settings& settings, const std::string& runId);

} // namespace mayfly::runner
