#pragma once

#include "evidence/Store.h"
#include "records/RunResult.h"
#include "trust/KeyRing.h"

namespace mayfly {

/// Verifies a result's receipts, and reads back all that they name by digest.
Status checkChain(Db& db, const RunResult& run, const TrustedKeys& keys);

/// A finished run's result from the log, with each of its entries proven to be under the checkpoint.
Result<RunResult> readBack(Db& db, const std::string& runId, const TrustedKeys& keys);

struct AuditReport {
    bool verified = false;
    std::optional<std::string> problem;
    /// How far the audit got.
    int64_t entries = 0;
    int64_t runs = 0;
    std::string checkpoint;
    MAYFLY_FIELDS(verified, problem, entries, runs, checkpoint)
};

/// The whole log and every finished run in it. Stops at the first thing that is wrong.
AuditReport auditStore(const Path& file, const TrustedKeys& keys);

} // namespace mayfly
