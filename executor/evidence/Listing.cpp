#include "evidence/Listing.h"

#include "evidence/IndexSearch.h"
#include "evidence/Query.h"
#include "evidence/RunIndex.h"

namespace mayfly::runs {
namespace {

Failure indexAltered(std::string_view how)
{
    return refuse("the index of runs has been altered: {}", how);
}

/// A damaged page of the file spoils one row, and not the list.
Listed rowProvenBy(const std::function<Status(Record&)>& prove)
{
    Listed row;
    if (const Status proven = catchingSqliteErrors([&] { return prove(row.record); }); !proven)
        row.unverified = proven.error().message;
    row.record.supplied = {};
    return row;
}

Result<merkle::Head> headOf(Db& db, const PublicKey& logKey)
{
    merkle::Head head;
    TRY(catchingSqliteErrors([&]() -> Status {
        head = TRY(log::checkedHead(db, logKey));
        return {};
    }));
    return head;
}

} // namespace

RowReader::RowReader(Db& db, const PublicKey& logKey, const Search& search)
    : m_db(db)
    , m_search(search)
    , m_head(headOf(db, logKey))
{
}

Listed RowReader::numbered(int64_t number)
{
    return rowProvenBy([&](Record& record) { return proveNumbered(number, record); });
}

Listed RowReader::finishedAt(int64_t finalPosition)
{
    return rowProvenBy([&](Record& record) { return proveFinished(finalPosition, record); });
}

Status RowReader::proveNumbered(int64_t number, Record& record)
{
    Query row(m_db, "SELECT id, tenant, live_result, final_position FROM runs WHERE number = ?", number);
    if (!row.nextRow())
        return indexAltered(fmt::format("its run number {} is gone", number));
    record.result.id = row.text(0);
    if (row.optionalText(3)) {
        TRY(proveFinished(row.integer(3), record));
    } else {
        record = Record::of(TRY(json::decode<RunResult>(row.text(2))), {}, m_db, m_search.depth());
        TRY(proveLive(record.result));
    }
    if (record.result.id != row.text(0) || record.result.tenant != row.text(1))
        return indexAltered("it has another id or tenant for this record");
    // A run may also have ended, or been put on hold, since the search. Then the index has changed too.
    if (!m_search.matches(record) && TRY(index::select(m_db, m_search)).matches.has(number))
        return indexAltered("this run does not match the filter");
    return {};
}

Status RowReader::proveFinished(int64_t finalPosition, Record& record)
{
    const auto prove = [&]() -> Status {
        const merkle::Head head = TRY(m_head);
        const log::Entry final = TRY(log::provenEntry(m_db, finalPosition, head));
        if (final.kind != finalEntry)
            return indexAltered("it leads to an entry that is no final record");
        std::vector<log::Entry> later;
        for (Query query(m_db, "SELECT position FROM log WHERE run_id = ? AND position > ? ORDER BY position",
                         final.runId, finalPosition);
             query.nextRow();) {
            if (later.emplace_back(TRY(log::provenEntry(m_db, query.integer(0), head))).runId != final.runId)
                return indexAltered("an entry of another run is filed under this one");
        }
        record = Record::of(TRY(json::decode<RunResult>(final.data.text)), TRY(Fate::after(later)), m_db,
                            m_search.depth());
        return {};
    };
    if (Status proven = catchingSqliteErrors(prove); !proven) {
        if (auto readable = index::storedResult(m_db, finalPosition))
            record.result = std::move(*readable);
        return proven;
    }
    return record.gap ? Failure(*record.gap) : Status();
}

Status RowReader::proveLive(const RunResult& run)
{
    std::vector<StateChange> states;
    bool finished = run.status || run.outcome;
    for (const log::Entry& entry : TRY(log::provenEntriesOf(m_db, run.id, TRY(m_head)))) {
        finished |= entry.kind == finalEntry;
        if (entry.kind == stateEntry && entry.runId == run.id)
            states.push_back(TRY(json::decode<StateChange>(entry.data.text)));
    }
    if (finished || states.empty() || states.back().state != run.state ||
        json::encode(states) != json::encode(run.states))
        return indexAltered("the status of this run is not from the log");
    return {};
}

Result<Search> Filter::search() const
{
    Search search = TRY(Search::of(query));
    if (tenant)
        search.conditions.push_back({.patterns = {{"tenant", {lowerCase(*tenant)}}}});
    return search;
}

Result<std::vector<RunResult>> list(Db& db, const Filter& filter, const PublicKey& logKey)
{
    constexpr int64_t largestPage = 16 * mib;
    const Search search = TRY(filter.search());
    const int64_t end = filter.before ? numberOf(db, *filter.before).value_or(INT64_MAX) : INT64_MAX;
    RowReader reader(db, logKey, search);
    std::vector<RunResult> results;
    int64_t bytes = 0;
    for (const int64_t number : TRY(index::select(db, search)).matches.newestFirst()) {
        if (number >= end)
            continue;
        if (std::ssize(results) >= filter.most || bytes >= largestPage)
            break;
        Listed row = reader.numbered(number);
        if (row.unverified)
            return refuse("a run is unverified: {}", *row.unverified)
                .withCure("`mayfly evidence verify` says more.");
        if (!filter.tenant || row.record.result.tenant == filter.tenant)
            bytes += std::ssize(json::encode(results.emplace_back(std::move(row.record.result))));
    }
    return results;
}

} // namespace mayfly::runs
