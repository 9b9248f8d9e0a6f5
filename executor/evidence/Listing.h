#pragma once

#include "evidence/Catalogue.h"
#include "evidence/RunTable.h"

namespace mayfly::runs {

/// Reads rows for a list, and proves each against the checkpoint. What fails is read all the same, and
/// marked.
class RowReader {
public:
    RowReader(Db& db, const PublicKey& logKey, const Search& search);

    /// The run that the index gave for the search.
    Listed numbered(int64_t number);
    Listed finishedAt(int64_t finalPosition);

private:
    Status proveNumbered(int64_t number, Record& record);
    Status proveFinished(int64_t finalPosition, Record& record);
    Status proveLive(const RunResult& run);

    Db& m_db;
    const Search& m_search;
    Result<merkle::Head> m_head;
};

struct Filter {
    /// Exactly this one's runs, whereas `tenant:` in a query ignores case.
    std::optional<std::string> tenant;
    /// Only runs older than this one.
    std::optional<std::string> before;
    int64_t most = 500;
    /// As docs/search.md describes.
    std::string query;
    MAYFLY_FIELDS(tenant, before, most, query)

    Result<Search> search() const;
};

/// Newest first. Refuses to list a run that is unverified. A page of large records may be short of `most`;
/// only an empty one is the last.
Result<std::vector<RunResult>> list(Db& db, const Filter& filter, const PublicKey& logKey);

} // namespace mayfly::runs
