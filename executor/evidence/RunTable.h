#pragma once

#include "evidence/Store.h"
#include "records/RunResult.h"

/// The index of runs. A live run's result is kept here; a finished run's is its last log entry.
namespace mayfly::runs {

inline constexpr std::string_view stateEntry = "run.state";
inline constexpr std::string_view finalEntry = "run.finished";
inline constexpr std::string_view keyEntry = "run.keyed";
/// From then on, the run's output, artifacts and kept files may be absent.
inline constexpr std::string_view expiredEntry = "run.expired";

/// Logs the states from `firstNewState` on, and keeps the result: as final if it has a status. A run that is
/// final already is refused.
Status save(Db& db, const RunResult& result, size_t firstNewState);

/// A finished run's result is proven to be in the log.
Result<std::optional<RunResult>> find(Db& db, const std::string& id, const PublicKey& logKey);
/// Runs are numbered from 1, as they are received.
std::optional<int64_t> numberOf(Db& db, const std::string& id);
std::optional<int64_t> finalPosition(Db& db, const std::string& id);
std::optional<std::string> liveResult(Db& db, const std::string& id);

/// Whether the run's row is exactly what `save` made of this final result. The store may have an older
/// format.
Status checkIndexed(Db& db, const RunResult& run, int64_t finalPosition);

std::vector<std::string> unfinished(Db& db);

/// The request that first used an idempotency key.
struct KeyUse {
    std::string runId;
    std::string fingerprint;
};

void bindKey(Db& db, const std::string& key, const KeyUse& use);
std::optional<KeyUse> findKey(Db& db, const std::string& tenant, const std::string& key);

} // namespace mayfly::runs
