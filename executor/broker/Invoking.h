#pragma once

#include "api/EngineClient.h"
#include "broker/Answer.h"
#include "broker/ClientFolder.h"

namespace mayfly::broker {

/// Runs what a valid request asks for, at most once. The run is cancelled if the peer of `socket` leaves, or
/// the client is revoked.
Result<Answer> invoke(const EngineClient& engine, const Client& client, const Invocation& invocation,
                      int socket);

} // namespace mayfly::broker
