#pragma once

#include "evidence/Log.h"
#include "evidence/Problem.h"
#include "evidence/RunIndex.h"

namespace mayfly {

/// The store's other tables only repeat what the log says. This works out what they should hold, and
/// compares. It remembers only what is live: unfinished runs, standing sandboxes and the current policies.
class TableAudit {
public:
    TableAudit(Db& db, ProblemSink report);

    /// Takes every entry of the log, in order.
    Status see(const log::Entry& entry);
    /// For a `run.finished` entry, after `see`.
    Status seeFinished(const log::Entry& entry, const RunResult& run, bool expired);
    /// Finds rows that no entry accounts for. It means nothing if entries were left out.
    Status finish();

    /// Whether the table of content says of a finished run what its record does.
    static Status checkContentUses(Db& db, const RunResult& run, bool expired);

private:
    Status seeRun(const log::Entry& entry, const std::string& runId);
    Status checkKey(const log::Entry& entry, const RunResult& run, log::Note logged) const;
    Status seeSandbox(const log::Entry& entry);
    Status seeAlert(const log::Entry& entry);
    void checkRuns() const;
    void checkPolicies() const;
    Status checkLedger() const;
    [[nodiscard]] int64_t count(const char* sql) const;

    Db& m_db;
    ProblemSink m_report;
    /// With what was logged of its idempotency key.
    std::map<std::string, log::Note> m_liveRuns;
    int64_t m_finishedRuns = 0;
    int64_t m_lastRunNumber = 0;
    std::map<std::string, PolicyRef> m_policies;
    /// With whether it is in quarantine.
    std::map<std::string, bool> m_sandboxes;
    int64_t m_alerts = 0;
    int64_t m_acknowledgements = 0;
    std::optional<std::string> m_pauseReason;
    std::optional<int64_t> m_retentionRuleAt;
    runs::index::Comparison m_index{m_db};
};

} // namespace mayfly
