#pragma once

#include "evidence/Problem.h"
#include "evidence/Store.h"
#include "evidence/Trust.h"
#include "records/RunResult.h"

#include <stop_token>

namespace mayfly {

/// Verifies a result's receipts, and reads back all that it names by digest.
Status checkChain(Db& db, const RunResult& run, const TrustedKeys& keys);

/// A finished run's result from the log, with each of its entries proven to be under the checkpoint.
Result<RunResult> readBack(Db& db, const std::string& runId, const TrustedKeys& keys);

struct AuditOptions {
    /// A checkpoint that was exported earlier. The log must still begin with what it was signed over.
    std::optional<std::string> against;
    /// Called at most a thousand times, with counts of entries.
    std::function<void(int64_t done, int64_t total)> progress;
    std::stop_token stop;
};

struct AuditReport {
    static constexpr size_t mostProblems = 1000;

    bool verified = false;
    /// The first problem, or that it was cancelled.
    std::optional<std::string> problem;
    /// How many were checked.
    int64_t entries = 0;
    int64_t runs = 0;
    std::string checkpoint;
    /// The first `mostProblems` of `problemCount`.
    std::vector<Problem> problems;
    int64_t problemCount = 0;
    /// Of `runs`, those whose content retention has removed.
    int64_t expiredRuns = 0;
    bool cancelled = false;
    MAYFLY_FIELDS(verified, problem, entries, runs, checkpoint, problems, problemCount, expiredRuns,
                  cancelled)
};

/// The whole log, every finished run's chain, and the tables that repeat the log. It takes time in proportion
/// to the store, and bounded memory.
AuditReport auditStore(const Path& file, const Trust& trust, const AuditOptions& options = {});

/// With the home's own keys, and against the checkpoint in that file, which may have been through a mail
/// program or an editor. Fails only if the keys or that file cannot be read.
Result<AuditReport> auditHome(const Home& home, const std::optional<Path>& checkpoint,
                              AuditOptions options = {});

/// The newest checkpoint, to keep elsewhere. Fails if the log does not match it.
Result<std::string> currentCheckpoint(const Home& home);

} // namespace mayfly
