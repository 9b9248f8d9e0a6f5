#include "evidence/RunIndex.h"

#include "evidence/Query.h"
#include "evidence/RunSet.h"
#include "evidence/RunTable.h"
#include "evidence/Schema.h"

namespace mayfly::runs::index {
namespace {

Failure alteredAt(std::string_view key, std::string_view how)
{
    return refuse("the index of runs has been altered: its terms for `{}` {}",
                  key.substr(0, key.find_first_of("#/")), how);
}

Result<RunResult> resultIn(const std::string& entry)
{
    RunResult run;
    const auto data = TRY(json::Reader::parse(entry)).find("data");
    TRY(data ? json::read(*data, run) : refuse("it has no data"));
    return run;
}

} // namespace

void add(Db& db, int64_t number, const Record& record)
{
    Query insert(
        db, "INSERT INTO run_terms VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET members = members | ?4");
    for (const Term& term : termsOf(record))
        insert.again(term.key, term.value, RunSet::blockOf(number), RunSet::bitOf(number)).run();
}

void revise(Db& db, int64_t number, const Record& before, const Record& after)
{
    Query clear(db,
                "UPDATE run_terms SET members = members & ~?4 WHERE key = ?1 AND value = ?2 AND block = ?3");
    for (const Term& term : termsOf(before))
        clear.again(term.key, term.value, RunSet::blockOf(number), RunSet::bitOf(number)).run();
    add(db, number, after);
}

Status rebuild(Db& db)
{
    db.exec("DELETE FROM run_terms");
    return forEachFinalEntry(db, [&](int64_t position, const Result<RunResult>& run) {
        if (run && finalPosition(db, run->id) == position)
            add(db, numberOf(db, run->id).value(), storedRecord(db, *run, position));
        return true;
    });
}

Status forEachFinalEntry(Db& db, const std::function<bool(int64_t, const Result<RunResult>&)>& visit)
{
    // In canonical JSON only the position and the run's id come after the kind.
    const std::string kind = fmt::format(R"(,"kind":"{}","position":)", finalEntry);
    Status damage;
    int64_t below = INT64_MAX;
    const auto readOn = [&] {
        Query query(db,
                    "SELECT position, iif(instr(substr(CAST(entry AS BLOB), -160), ?), entry, NULL) FROM log "
                    "WHERE position < ? ORDER BY position DESC",
                    BlobValue{kind}, below);
        while (query.nextRow() && query.integer(0) < below) {
            below = query.integer(0);
            if (const auto entry = query.optionalText(1); entry && !visit(below, resultIn(*entry)))
                break;
        }
        return Status();
    };
    while (below > 0) {
        const Status read = catchingSqliteErrors(readOn);
        if (read)
            break;
        damage = refuse("parts of the log cannot be read: {}", read.error().message);
        // An entry takes over a hundred bytes, which bounds the positions that are worth trying.
        below = std::min(
            below - 1,
            db.execAndGet("SELECT page_count * page_size / 100 FROM pragma_page_count, pragma_page_size")
                .getInt64());
    }
    return damage;
}

Result<RunResult> storedResult(Db& db, int64_t finalPosition)
{
    Query query(db, "SELECT entry FROM log WHERE position = ?", finalPosition);
    return resultIn(query.nextRow() ? query.text(0) : "").during(fmt::format("log entry {}", finalPosition));
}

Record storedRecord(Db& db, RunResult run, int64_t finalPosition, Record::Depth depth)
{
    std::vector<log::Entry> later;
    for (Query query(db, "SELECT entry FROM log WHERE run_id = ? AND position > ? ORDER BY position", run.id,
                     finalPosition);
         query.nextRow();)
        later.push_back(json::decode<log::Entry>(query.text(0)).value_or(log::Entry()));
    return Record::of(std::move(run), Fate::after(later).value_or(Fate()), db, depth);
}

Comparison::Comparison(Db& db)
    : m_db(db)
    , m_hasTerms(schema::isCurrent(db))
{
}

Status Comparison::see(const RunResult& run, int64_t finalPosition)
{
    // Counts that lack a run would only report the same damage again.
    const bool sawAllBefore = std::exchange(m_sawAllTerms, false);
    TRY(checkIndexed(m_db, run, finalPosition));
    if (!m_hasTerms)
        return {};
    const int64_t number = numberOf(m_db, run.id).value();
    const Record record = storedRecord(m_db, run, finalPosition);
    Query lookUp(m_db, "SELECT 1 FROM run_terms WHERE key = ? AND value = ? AND block = ? AND members & ?");
    for (const Term& term : termsOf(record)) {
        if (!lookUp.again(term.key, term.value, RunSet::blockOf(number), RunSet::bitOf(number)).nextRow())
            return alteredAt(term.key, "leave this run out");
        ++m_termsByKey[term.key];
    }
    m_sawAllTerms = sawAllBefore && !record.gap;
    return {};
}

Status Comparison::finish() const
{
    if (!m_hasTerms || !m_sawAllTerms)
        return {};
    std::map<std::string, int64_t> unaccounted = m_termsByKey;
    for (Query query(m_db, "SELECT key, members FROM run_terms"); query.nextRow();) {
        const std::string key = query.text(0);
        if ((unaccounted[key] -= std::popcount(static_cast<uint64_t>(query.integer(1)))) < 0)
            return alteredAt(key, "say more than the log does");
    }
    return {};
}

Result<bool> checkHidesNothing(Db& db, int64_t most, const std::stop_token& stop)
{
    Comparison comparison(db);
    Status sound;
    int64_t seen = 0;
    bool sawAll = true;
    TRY(forEachFinalEntry(db, [&](int64_t position, const Result<RunResult>& run) {
        sawAll = seen++ < most && !stop.stop_requested();
        if (sawAll && run)
            sound = comparison.see(*run, position).during("the run " + run->id);
        else if (sawAll)
            sound = refuse("log entry {} is damaged: {}", position, run.error().message);
        return sawAll && sound;
    }));
    TRY(sound);
    if (sawAll)
        TRY(comparison.finish());
    return sawAll;
}

} // namespace mayfly::runs::index
