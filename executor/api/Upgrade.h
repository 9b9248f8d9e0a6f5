#pragma once

#include "api/Protocol.h"
#include "base/Process.h"

/// When a running engine gives way to another build's, and how its clients wait for that.
namespace mayfly::upgrade {

/// Whether the engine that this program would start should succeed the running one. Installations are
/// ordered by protocol and then by the date of their engine's file, so no two can take turns at it.
bool isDue(pid_t runningEngine, int64_t itsProtocol);

/// Whether a request starts a VM or brings a document that an earlier build may not understand. An engine
/// that is leaving still answers the others, so that its runs can be watched and ended.
bool waitsForNewEngine(const api::Request& request);

/// From now on this process waits for as long as the engine's runs take, and says so through `tell`.
/// Without that, it fails after a few seconds with the same news, since a silent wait would look like a hang.
void waitPatiently(void (*tell)(std::string_view));

Status awaitDeparture(const ProcessHandle& engine, int cancelFd);

} // namespace mayfly::upgrade
