#include "evidence/RunTable.h"

#include "base/Sha256.h"
#include "evidence/Log.h"
#include "evidence/Query.h"
#include "evidence/RunIndex.h"

namespace mayfly::runs {

Status save(Db& db, const RunResult& result, size_t firstNewState)
{
    if (finalPosition(db, result.id))
        return fail("the run {} already has its final record", result.id);
    for (const StateChange& change : std::span(result.states).subspan(firstNewState))
        log::append(db, stateEntry, result.id, change);
    const std::string text = json::encode(result);
    std::optional<int64_t> position;
    if (result.status)
        position = log::appendJson(db, finalEntry, result.id, text);
    Query(db,
          "INSERT INTO runs (id, tenant, live_result, final_position) VALUES (?1, ?2, ?3, ?4) "
          "ON CONFLICT (id) DO UPDATE SET live_result = ?3, final_position = ?4",
          result.id, result.tenant, position ? std::nullopt : std::optional(text), position)
        .run();
    if (position)
        index::add(db, numberOf(db, result.id).value(), Record::of(result, {}, db));
    // A key guards against a second execution. Where there was no first, the request can be sent again.
    if (result.status && !result.reached(RunState::Running))
        Query(db, "UPDATE runs SET idempotency_key = NULL WHERE id = ?", result.id).run();
    return {};
}

Result<std::optional<RunResult>> find(Db& db, const std::string& id, const PublicKey& logKey)
{
    Query query(db, "SELECT live_result, final_position FROM runs WHERE id = ?", id);
    if (!query.nextRow())
        return std::nullopt;
    if (!query.optionalText(1)) {
        auto live = TRY(json::decode<RunResult>(query.text(0)));
        if (live.status)
            return refuse("the index of runs has been altered: the status of {} is not from the log", id);
        return live;
    }
    const log::Entry entry = TRY(log::provenEntry(db, query.integer(1), TRY(log::checkedHead(db, logKey))));
    if (entry.kind != finalEntry || entry.runId != id)
        return refuse("the index of runs has been altered: {} leads to another record", id);
    return TRY(json::decode<RunResult>(entry.data.text));
}

std::optional<int64_t> numberOf(Db& db, const std::string& id)
{
    Query query(db, "SELECT number FROM runs WHERE id = ?", id);
    return query.nextRow() ? std::optional(query.integer(0)) : std::nullopt;
}

std::optional<int64_t> finalPosition(Db& db, const std::string& id)
{
    Query query(db, "SELECT final_position FROM runs WHERE id = ? AND final_position IS NOT NULL", id);
    return query.nextRow() ? std::optional(query.integer(0)) : std::nullopt;
}

std::optional<std::string> liveResult(Db& db, const std::string& id)
{
    Query query(db, "SELECT live_result FROM runs WHERE id = ?", id);
    return query.nextRow() ? query.optionalText(0) : std::nullopt;
}

Status checkIndexed(Db& db, const RunResult& run, int64_t finalPosition)
{
    Query row(db, "SELECT tenant, live_result FROM runs WHERE id = ? AND final_position = ?", run.id,
              finalPosition);
    if (!row.nextRow())
        return refuse("the index of runs does not lead to this record");
    if (row.text(0) != run.tenant)
        return refuse("the index of runs has been altered: its tenant is not that of the record");
    if (row.optionalText(1))
        return refuse("the index of runs has been altered: it has a live_result for a finished run");
    return {};
}

std::vector<std::string> unfinished(Db& db)
{
    std::vector<std::string> ids;
    for (Query query(db, "SELECT id FROM runs WHERE final_position IS NULL ORDER BY number");
         query.nextRow();)
        ids.push_back(query.text(0));
    return ids;
}

void bindKey(Db& db, const std::string& key, const KeyUse& use)
{
    Query(db, "UPDATE runs SET idempotency_key = ?, fingerprint = ? WHERE id = ?", key, use.fingerprint,
          use.runId)
        .run();
    log::append(db, keyEntry, use.runId,
                log::Note{{"key_sha256", sha256Hex(key)}, {"fingerprint", use.fingerprint}});
}

std::optional<KeyUse> findKey(Db& db, const std::string& tenant, const std::string& key)
{
    Query query(db, "SELECT id, fingerprint FROM runs WHERE tenant = ? AND idempotency_key = ?", tenant, key);
    return query.nextRow() ? std::optional(KeyUse{query.text(0), query.text(1)}) : std::nullopt;
}

} // namespace mayfly::runs
