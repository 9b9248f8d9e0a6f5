#include "evidence/IndexSearch.h"

#include "evidence/Query.h"

namespace mayfly::runs::index {
namespace {

/// Sorts after any text that begins so.
std::string pastAllThatBegin(const std::string& beginning)
{
    return beginning + "\xff";
}

void addMatches(Db& db, const Pattern& pattern, RunSet& runs)
{
    const std::string& beginning = pattern.pieces.front();
    // SQL only narrows the rows down, so that what matches is decided in one place.
    Query query(db,
                "SELECT value, block, members FROM run_terms "
                "WHERE key = ? AND value BETWEEN ? AND ? AND instr(value, ?)",
                pattern.key, beginning, pattern.pieces.size() == 1 ? beginning : pastAllThatBegin(beginning),
                std::ranges::max(pattern.pieces, {}, &std::string::size));
    while (query.nextRow()) {
        if (pattern.matches(query.text(0)))
            runs.add(query.integer(1), query.integer(2));
    }
}

Query termsDuring(Db& db, int64_t unit, const Period& period)
{
    const Term first = timeTerm(unit, period.from);
    return {db, "SELECT value, block, members FROM run_terms WHERE key = ? AND value >= ? AND value < ?",
            first.key, first.value, timeTerm(unit, period.until).value};
}

/// Takes the whole days in the period, then the whole hours in what is left at each end, and so on.
void addReceived(Db& db, const Period& period, std::span<const int64_t> units, RunSet& runs)
{
    if (period.from >= period.until)
        return;
    const int64_t unit = units.front();
    const Period whole{(period.from + unit - 1) / unit * unit, period.until / unit * unit};
    if (whole.from >= whole.until)
        return addReceived(db, period, units.subspan(1), runs);
    for (Query query = termsDuring(db, unit, whole); query.nextRow();)
        runs.add(query.integer(1), query.integer(2));
    addReceived(db, {period.from, whole.from}, units.subspan(1), runs);
    addReceived(db, {whole.until, period.until}, units.subspan(1), runs);
}

} // namespace

Result<Selection> select(Db& db, const Search& search)
{
    const int64_t last = db.execAndGet("SELECT coalesce(max(number), 0) FROM runs").getInt64();
    if (last < 0 || last > log::size(db))
        return refuse("the index of runs has been altered: it numbers more runs than the log has entries");
    Selection selection{RunSet(last)};
    selection.matches.invert();
    for (const Condition& condition : search.conditions) {
        RunSet meeting(last);
        for (const Pattern& pattern : condition.patterns)
            addMatches(db, pattern, meeting);
        for (const Period& period : condition.periods)
            addReceived(db, period, timeUnits, meeting);
        if (condition.negated)
            meeting.invert();
        selection.matches.keepOnly(meeting);
    }
    for (Query query(db, "SELECT number, live_result FROM runs WHERE final_position IS NULL");
         query.nextRow();) {
        auto result = TRY(json::decode<RunResult>(query.text(1)).during("the index of runs is damaged"));
        const Record& record = selection.live[query.integer(0)] =
            Record::of(std::move(result), {}, db, search.depth());
        selection.matches.put(query.integer(0), search.matches(record));
    }
    return selection;
}

Histogram histogramOf(Db& db, const Selection& selection, const Period& bounds)
{
    Query ends(db,
               "SELECT (SELECT min(value) FROM run_terms WHERE key = ?1), "
               "(SELECT max(value) FROM run_terms WHERE key = ?1)",
               timeTerm(1, 0).key);
    std::vector<UnixTime> moments;
    if (ends.nextRow() && ends.optionalText(0))
        moments = {std::clamp<UnixTime>(ends.integer(0), 0, endOfTime), ends.integer(1)};
    for (const auto& live : selection.live)
        moments.push_back(receivedAt(live.second.result));
    if (moments.empty())
        return {};
    Histogram histogram = Histogram::spanning(std::ranges::min(moments), std::ranges::max(moments), bounds);

    RunSet notPassed(selection.matches.last());
    for (const Outcome outcome : {Outcome::Fail, Outcome::Error})
        addMatches(db, {"outcome", {lowerCase(nameOf(outcome))}}, notPassed);
    notPassed.keepOnly(selection.matches);

    const int64_t unit =
        *std::ranges::find_if(timeUnits, [&](int64_t one) { return histogram.step % one == 0; });
    for (Query query = termsDuring(db, unit, histogram.periodOf(0, std::ssize(histogram.bars) - 1));
         query.nextRow();) {
        const int64_t block = query.integer(1);
        const int64_t members = query.integer(2);
        histogram.add(query.integer(0),
                      {selection.matches.countAmong(block, members), notPassed.countAmong(block, members)});
    }
    for (const auto& [number, record] : selection.live)
        histogram.add(receivedAt(record.result), {selection.matches.has(number) ? 1 : 0});
    return histogram;
}

std::vector<std::string> wordsOf(Db& db, const Field& field, const std::string& beginning, size_t most)
{
    std::vector<std::string> words;
    for (std::string from = beginning; words.size() < most; from = words.back() + '\x01') {
        Query query(
            db, "SELECT value FROM run_terms WHERE key = ? AND value BETWEEN ? AND ? ORDER BY value LIMIT 1",
            field.name, from, pastAllThatBegin(beginning));
        if (!query.nextRow())
            break;
        words.push_back(query.text(0));
    }
    return words;
}

} // namespace mayfly::runs::index
