#include "base/Quantity.h"
#include "evidence/Blobs.h"
#include "evidence/IndexSearch.h"
#include "evidence/Listing.h"
#include "evidence/Query.h"
#include "evidence/Retention.h"

#include <numeric>
#include <set>

namespace mayfly::retention {
namespace {

/// Follows who would still use each blob as runs let go of theirs, one after another.
class ContentUsers {
public:
    explicit ContentUsers(Db& db)
        : m_db(db)
    {
    }

    /// Gives the bytes that nobody uses any more.
    int64_t letGo(const std::string& runId)
    {
        int64_t freed = 0;
        for (const std::string& sha256 : blobs::contentUsedBy(m_db, runId)) {
            const auto [users, isNew] = m_usersLeft.try_emplace(sha256);
            if (Query query(m_db, "SELECT count(*) FROM blob_uses WHERE sha256 = ?", sha256);
                isNew && query.nextRow())
                users->second = query.integer(0);
            if (--users->second == 0) {
                freed += blobs::sizeOf(m_db, sha256);
                m_usersLeft.erase(users);
            }
        }
        return freed;
    }

private:
    Db& m_db;
    std::map<std::string, int64_t> m_usersLeft;
};

void measureContent(Db& db, const runs::RunSet& heldRuns, Plan& plan)
{
    plan.keptBytes = db.execAndGet("SELECT coalesce(sum(length(bytes)), 0) FROM blobs "
                                   "WHERE sha256 IN (SELECT sha256 FROM blob_uses)")
                         .getInt64();
    std::set<std::string> held;
    Query row(db, "SELECT id FROM runs WHERE number = ?");
    for (const int64_t number : heldRuns.newestFirst()) {
        ++plan.heldRuns;
        for (const std::string& sha256 :
             blobs::contentUsedBy(db, row.again(number).nextRow() ? row.text(0) : ""))
            plan.heldBytes += held.insert(sha256).second ? blobs::sizeOf(db, sha256) : 0;
    }
}

std::optional<std::string> limitPassed(const Rule& rule, int64_t ageSeconds, int64_t bytes)
{
    if (rule.maxAgeSeconds && ageSeconds >= *rule.maxAgeSeconds)
        return "older than " + durationInWords(Seconds(*rule.maxAgeSeconds));
    if (rule.maxBytes && bytes > *rule.maxBytes)
        return "the oldest, with more than " + exactSizeInWords(*rule.maxBytes) + " kept";
    return std::nullopt;
}

} // namespace

int64_t Plan::freedBytes() const
{
    return std::transform_reduce(runs.begin(), runs.end(), int64_t{0}, std::plus(), std::mem_fn(&Due::bytes));
}

Result<Plan> plan(Db& db, const PublicKey& logKey, const Rule& rule, const Occasion& occasion)
{
    Plan plan;
    const runs::RunSet held = TRY(runs::index::select(db, TRY(runs::Search::of("is:held")))).matches;
    measureContent(db, held, plan);
    const runs::Search all;
    runs::RowReader reader(db, logKey, all);
    ContentUsers users(db);
    int64_t bytes = plan.keptBytes - plan.heldBytes;
    for (Query query(db, "SELECT number, id FROM runs WHERE final_position IS NOT NULL "
                         "AND EXISTS (SELECT 1 FROM blob_uses WHERE run_id = id) ORDER BY number");
         !rule.isOff() && !occasion.stop.stop_requested() && query.nextRow();) {
        // Its age and its hold are taken from the log, so that no edit of a table can hasten an expiry.
        const runs::Listed row = reader.numbered(query.integer(0));
        const RunResult& run = row.record.result;
        if (row.unverified) {
            plan.problems.push_back(
                fmt::format("the run {} is unverified: {}", query.text(1), *row.unverified));
            continue;
        }
        auto reason = limitPassed(rule, runs::unixTime(occasion.now) - runs::receivedAt(run), bytes);
        if (!reason)
            break;
        const WallTime ended = parseTimestamp(run.states.back().at).value_or(WallTime());
        if (row.record.fate.hold || held.has(query.integer(0)) || ended > occasion.now - occasion.grace)
            continue;
        bytes -= plan.runs.emplace_back(Due{run.id, std::move(*reason), users.letGo(run.id)}).bytes;
    }
    return plan;
}

Result<Outlook> outlook(const Path& store, const PublicKey& logKey, const Amendment& amend,
                        const Occasion& occasion)
{
    Outlook outlook;
    TRY(readStore(store, [&](Db& db) -> Status {
        const Rule current = TRY(currentRule(db, logKey));
        outlook.rule = amend ? amend(current) : current;
        outlook.plan = TRY(plan(db, logKey, outlook.rule, occasion));
        return {};
    }));
    return outlook;
}

} // namespace mayfly::retention
