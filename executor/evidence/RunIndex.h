#pragma once

#include "evidence/SearchFields.h"

#include <stop_token>

/// The table `run_terms`: for each term and each block of 64 runs, a bit for each finished run that has the
/// term. So combining, negating and counting read no run, however many match.
namespace mayfly::runs::index {

void add(Db& db, int64_t number, const Record& record);

/// After a hold or an expiry has made `after` of `before`.
void revise(Db& db, int64_t number, const Record& before, const Record& after);

/// Makes the table afresh from the log. Leaves out an altered record, which verification then reports.
Status rebuild(Db& db);

/// Calls `visit` with each entry that looks like a final record, newest first, until it returns false. It
/// uses no index and proves nothing. It goes on past damaged parts of the file, and then fails.
Status forEachFinalEntry(Db& db,
                         const std::function<bool(int64_t position, const Result<RunResult>&)>& visit);

/// A finished run as it is stored. These prove nothing.
Result<RunResult> storedResult(Db& db, int64_t finalPosition);
Record storedRecord(Db& db, RunResult run, int64_t finalPosition, Record::Depth depth = Record::Depth::Whole);

/// Compares the index with what `add` makes of the log's runs.
class Comparison {
public:
    /// The store may have an older format.
    explicit Comparison(Db& db);

    /// Whether the run's row is right, and each of its terms leads to it.
    Status see(const RunResult& run, int64_t finalPosition);
    /// Once it has seen every finished run: whether the index says nothing more.
    Status finish() const;

private:
    Db& m_db;
    bool m_hasTerms;
    std::map<std::string, int64_t> m_termsByKey;
    bool m_sawAllTerms = true;
};

/// That a listed run belongs in a list is proven as it is read. That none is missing takes this, which reads
/// the newest `most` runs of the log. True if those were all.
Result<bool> checkHidesNothing(Db& db, int64_t most = INT64_MAX, const std::stop_token& stop = {});

} // namespace mayfly::runs::index
