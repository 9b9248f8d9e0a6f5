#pragma once

#include "evidence/Store.h"
#include "records/RunResult.h"

/// What the log says of a run's sandbox, beyond the run's result.
namespace mayfly::sandboxes {

/// A result has no exit code for a tool that was stopped. This keeps it.
Status noteStop(const std::string& runId, int64_t exitCode, Db& db);
Result<int64_t> exitCodeOf(Db& db, const RunResult& run, const PublicKey& logKey);

/// Of a finished run's sandbox, with every resource that was looked for at its teardown.
Result<Footprint> footprintOf(Db& db, const RunResult& run, const PublicKey& logKey);

} // namespace mayfly::sandboxes
