#include "evidence/TableAudit.h"

#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "evidence/Ledger.h"
#include "evidence/PolicyVersions.h"
#include "evidence/Query.h"
#include "evidence/Retention.h"
#include "evidence/RunTable.h"
#include "evidence/Schema.h"

#include <set>

namespace mayfly {
namespace {

Result<json::Reader> memberOf(const log::Entry& entry, const std::string& name)
{
    if (auto member = TRY(json::Reader::parse(entry.data.text)).find(name))
        return std::move(*member);
    return refuse("it has no {}", name);
}

/// A row and its entry read the clock one after the other.
bool areOneMoment(const std::string& inRow, const std::string& inEntry)
{
    const auto rowTime = parseTimestamp(inRow);
    return rowTime && std::chrono::abs(*rowTime - parseTimestamp(inEntry).value_or(WallTime())) < 1min;
}

} // namespace

TableAudit::TableAudit(Db& db, ProblemSink report)
    : m_db(db)
    , m_report(std::move(report))
{
}

Status TableAudit::see(const log::Entry& entry)
{
    if (entry.kind.starts_with("run.") && entry.runId)
        return seeRun(entry, *entry.runId);
    if (entry.kind.starts_with("sandbox."))
        return seeSandbox(entry);
    if (entry.kind.starts_with("alert."))
        return seeAlert(entry);
    if (entry.kind == policy_versions::installedEntry) {
        const std::string name = TRY(TRY(memberOf(entry, "name")).text());
        const int64_t version = TRY(TRY(memberOf(entry, "version")).integer());
        const std::string sha256 = TRY(TRY(memberOf(entry, "sha256")).text());
        m_policies[name] = {name, version, sha256};
        TRY(blobs::get(m_db, sha256).during("the policy " + name));
    } else if (entry.kind == retention::ruleEntry) {
        m_retentionRuleAt = entry.position;
    } else if (entry.kind == "admission.resumed") {
        m_pauseReason.reset();
    } else if (entry.kind.starts_with("admission.")) {
        m_pauseReason = TRY(TRY(memberOf(entry, "reason")).text());
    }
    return {};
}

Status TableAudit::seeRun(const log::Entry& entry, const std::string& runId)
{
    if (entry.kind == runs::keyEntry)
        m_liveRuns[runId] = TRY(json::decode<log::Note>(entry.data.text));
    if (entry.kind != runs::stateEntry || !m_liveRuns.try_emplace(runId).second)
        return {};
    Query row(m_db, "SELECT number FROM runs WHERE id = ?", runId);
    if (row.nextRow() && std::exchange(m_lastRunNumber, row.integer(0)) != row.integer(0) - 1)
        return refuse("the index of runs has been altered: this run or the one before it is out of order");
    return {};
}

Status TableAudit::seeFinished(const log::Entry& entry, const RunResult& run, bool expired)
{
    ++m_finishedRuns;
    log::Note key = std::exchange(m_liveRuns[run.id], {});
    m_liveRuns.erase(run.id);
    TRY(m_index.see(run, entry.position));
    TRY(checkKey(entry, run, std::move(key)));
    return schema::isCurrent(m_db) ? checkContentUses(m_db, run, expired) : Status();
}

Status TableAudit::checkKey(const log::Entry& entry, const RunResult& run, log::Note logged) const
{
    Query row(m_db, "SELECT idempotency_key, fingerprint FROM runs WHERE id = ?", run.id);
    row.nextRow();
    const std::string keySha256 = row.optionalText(0) ? sha256Hex(row.text(0)) : "";
    if (keySha256 == (run.reached(RunState::Running) ? logged["key_sha256"] : "") &&
        row.text(1) == logged["fingerprint"])
        return {};
    // Format 1 did not log keys. Its results are known by a member that they lack.
    if (!memberOf(entry, "kept_files"))
        return {};
    return refuse("the index of runs has been altered: its idempotency key is not the one in the log");
}

Status TableAudit::checkContentUses(Db& db, const RunResult& run, bool expired)
{
    const std::vector<std::string> content = runs::contentOf(run);
    std::set<std::string> unlisted(content.begin(), content.end());
    for (Query row(db, "SELECT sha256 FROM blob_uses WHERE run_id = ?", run.id); row.nextRow();) {
        // A crash can come between storing a run's content and naming it, but such a run does not pass.
        if (unlisted.erase(row.text(0)) == 0 && run.outcome == Outcome::Pass)
            return refuse("the table of content has been altered: this run does not keep {}", row.text(0));
    }
    if (expired)
        return {};
    // Bytes that are also a record have no uses at all. Others would go when their listed users expire.
    for (const std::string& sha256 : unlisted) {
        if (Query(db, "SELECT 1 FROM blob_uses WHERE sha256 = ?", sha256).nextRow())
            return refuse("the table of content has been altered: it forgets that this run keeps {}", sha256);
    }
    return {};
}

Status TableAudit::seeSandbox(const log::Entry& entry)
{
    const std::string id = TRY(TRY(memberOf(entry, "sandbox_id")).text());
    if (entry.kind == "sandbox.absent" || entry.kind == "sandbox.released")
        m_sandboxes.erase(id);
    else
        m_sandboxes[id] = entry.kind == "sandbox.quarantined";
    return {};
}

Status TableAudit::seeAlert(const log::Entry& entry)
{
    const int64_t id = TRY(TRY(memberOf(entry, "id")).integer());
    const bool raised = entry.kind == "alert.raised";
    ++(raised ? m_alerts : m_acknowledgements);
    Query row(m_db, "SELECT alert, acknowledged_at FROM alerts WHERE id = ?", id);
    if (!row.nextRow() || (raised ? row.text(0) != entry.data.text : !areOneMoment(row.text(1), entry.at)))
        return refuse("the table of alerts has been altered: alert {} is not as it was logged", id);
    return {};
}

Status TableAudit::finish()
{
    checkRuns();
    checkPolicies();
    if (schema::isCurrent(m_db) &&
        count("SELECT count(*) FROM blob_uses WHERE run_id NOT IN (SELECT id FROM runs)") > 0)
        m_report({"the table of content names a run that the log does not have"});
    if (count("SELECT count(*) FROM alerts") > m_alerts ||
        count("SELECT count(acknowledged_at) FROM alerts") > m_acknowledgements)
        m_report({"the table of alerts has an alert or an acknowledgement that the log does not have"});
    if (ledger::pauseReason(m_db) != m_pauseReason)
        m_report({"the pause of admission is not as it was logged"});
    if (schema::isCurrent(m_db) && retention::rulePosition(m_db) != m_retentionRuleAt)
        m_report({"the rule of retention is not the one that was logged last"});
    if (const Status terms = m_index.finish(); !terms)
        m_report({terms.error().message});
    return checkLedger();
}

void TableAudit::checkRuns() const
{
    for (const auto& [id, key] : m_liveRuns) {
        const auto live = json::decode<RunResult>(runs::liveResult(m_db, id).value_or(""));
        if (!live || live->id != id || live->status || runs::finalPosition(m_db, id))
            m_report({fmt::format("the index of runs does not list {} as live, as the log does", id),
                      std::nullopt, id});
    }
    if (count("SELECT count(*) FROM runs") <= m_finishedRuns + std::ssize(m_liveRuns))
        return;
    for (Query row(m_db, "SELECT id FROM runs WHERE NOT EXISTS (SELECT 1 FROM log WHERE run_id = id)");
         row.nextRow();)
        m_report({"the index of runs lists a run that the log does not have: " + row.text(0), std::nullopt,
                  row.text(0)});
}

void TableAudit::checkPolicies() const
{
    for (const auto& [name, policy] : m_policies) {
        if (!Query(m_db, "SELECT 1 FROM policy_versions WHERE name = ? AND version = ? AND sha256 = ?", name,
                   policy.version, policy.sha256)
                 .nextRow())
            m_report({fmt::format("the table of policy versions has forgotten version {} of {}",
                                  policy.version, name)});
    }
    for (Query row(m_db, "SELECT name FROM policy_versions"); row.nextRow();) {
        if (!m_policies.contains(row.text(0)))
            m_report(
                {"the table of policy versions lists a policy that the log does not have: " + row.text(0)});
    }
}

Status TableAudit::checkLedger() const
{
    std::map<std::string, bool> unlisted = m_sandboxes;
    for (const ledger::Row& row : TRY(ledger::rows(m_db))) {
        const auto logged = unlisted.extract(row.footprint.sandboxId);
        if (!logged || logged.mapped() != row.quarantine.has_value() ||
            !Query(m_db, "SELECT 1 FROM ledger WHERE sandbox_id = ?", logged.key()).nextRow())
            m_report({fmt::format("the ledger has been altered: the sandbox {} is not as it was logged",
                                  row.footprint.sandboxId),
                      std::nullopt, row.footprint.runId});
    }
    for (const auto& [id, quarantined] : unlisted)
        m_report({fmt::format("the ledger has forgotten the sandbox {}, which was never proven absent", id)});
    return {};
}

int64_t TableAudit::count(const char* sql) const
{
    return m_db.execAndGet(sql).getInt64();
}

} // namespace mayfly
