#pragma once

#include "behaviour/Account.h"
#include "lifecycle/Journal.h"
#include "lifecycle/Packing.h"
#include "payload/ParcelDigests.h"

/// The documents that the engine signs for a run. Each function stores its document and names it in the
/// result.
namespace mayfly::attest {

/// Gives the signed manifest.
std::string manifest(Db& db, const PrivateKey& key, RunResult& result, const ParcelDigests& files,
                     const worker::PackedPayload& contents, const Workload& workload,
                     const std::optional<Layer>& layer);
void enforcement(Db& db, const PrivateKey& key, RunResult& result, const Enforcement& seen);
Status behaviour(Db& db, const PrivateKey& key, RunResult& result, const behaviour::Account& account);
void execution(const PrivateKey& key, RunResult& result, const Origin& origin, const Ending& ending);

} // namespace mayfly::attest
