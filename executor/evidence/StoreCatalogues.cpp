#include "evidence/IndexSearch.h"
#include "evidence/Listing.h"
#include "evidence/Query.h"
#include "evidence/RunIndex.h"

namespace mayfly::runs {
namespace {

constexpr size_t mostSuggestions = 30;

/// A run's key is its number.
class IndexedCatalogue : public Catalogue {
public:
    IndexedCatalogue(Path store, PublicKey logKey)
        : m_store(std::move(store))
        , m_logKey(std::move(logKey))
    {
    }

    Result<Hits> find(const Search& search, const std::stop_token&) const override
    {
        Hits hits;
        TRY(readStore(m_store, [&](Db& db) -> Status {
            TRY(log::checkedHead(db, m_logKey));
            const index::Selection selection = TRY(index::select(db, search));
            hits = {selection.matches.newestFirst(), selection.matches.last(),
                    index::histogramOf(db, selection, search.bounds())};
            return {};
        }));
        return hits;
    }

    Result<std::vector<Listed>> read(const Search& search, std::span<const int64_t> keys) const override
    {
        std::vector<Listed> rows;
        TRY(readStore(m_store, [&](Db& db) {
            RowReader reader(db, m_logKey, search);
            for (const int64_t number : keys)
                rows.push_back(reader.numbered(number));
            return Status();
        }));
        return rows;
    }

    Result<std::vector<std::string>> idsOf(std::span<const int64_t> keys) const override
    {
        std::vector<std::string> ids;
        TRY(readStore(m_store, [&](Db& db) -> Status {
            Query query(db, "SELECT id FROM runs WHERE number = ?");
            for (const int64_t number : keys) {
                if (!query.again(number).nextRow())
                    return refuse("the index of runs has been altered: its run number {} is gone", number);
                ids.push_back(query.text(0));
            }
            return {};
        }));
        return ids;
    }

    [[nodiscard]] std::optional<int64_t> keyOf(const std::string& id) const override
    {
        std::optional<int64_t> number;
        std::ignore = readStore(m_store, [&](Db& db) {
            number = numberOf(db, id);
            return Status();
        });
        return number;
    }

    [[nodiscard]] std::vector<std::string> wordsOf(const Field& field,
                                                   const std::string& beginning) const override
    {
        std::vector<std::string> words;
        std::ignore = readStore(m_store, [&](Db& db) {
            words = index::wordsOf(db, field, beginning, mostSuggestions);
            return Status();
        });
        return words;
    }

private:
    Path m_store;
    PublicKey m_logKey;
};

/// A run's key is the position of its final record.
class SalvagedCatalogue : public Catalogue {
public:
    SalvagedCatalogue(Path store, PublicKey logKey)
        : m_store(std::move(store))
        , m_logKey(std::move(logKey))
    {
    }

    Result<Hits> find(const Search& search, const std::stop_token& stop) const override
    {
        Sieve sieve(search);
        std::optional<Error> damage;
        TRY(salvageStore(m_store, [&](Db& db) {
            const auto take = [&](int64_t position, const Result<RunResult>& run) {
                // What cannot be read may match, so it is listed.
                run ? sieve.take(position, recordOf(db, *run, position, search))
                    : sieve.takeUnreadable(position);
                return !stop.stop_requested();
            };
            if (const Status whole = index::forEachFinalEntry(db, take); !whole)
                damage = whole.error();
            return Status();
        }));
        Hits hits = std::move(sieve).hits();
        hits.damage = damage;
        return hits;
    }

    Result<std::vector<Listed>> read(const Search& search, std::span<const int64_t> keys) const override
    {
        std::vector<Listed> rows;
        TRY(salvageStore(m_store, [&](Db& db) {
            RowReader reader(db, m_logKey, search);
            for (const int64_t position : keys)
                rows.push_back(reader.finishedAt(position));
            return Status();
        }));
        return rows;
    }

    Result<std::vector<std::string>> idsOf(std::span<const int64_t> keys) const override
    {
        std::vector<std::string> ids;
        TRY(salvageStore(m_store, [&](Db& db) -> Status {
            for (const int64_t position : keys)
                ids.push_back(idAt(db, position));
            return {};
        }));
        return ids;
    }

    [[nodiscard]] std::optional<int64_t> keyOf(const std::string& id) const override
    {
        const Search search{{{.patterns = {{"id", {id}}}}}};
        const Hits hits = find(search, {}).value_or(Hits());
        const auto isIt = [&](int64_t key) {
            return idsOf({&key, 1}).value_or(std::vector<std::string>()) == std::vector{id};
        };
        const auto found = std::ranges::find_if(hits.keys, isIt);
        return found == hits.keys.end() ? std::nullopt : std::optional(*found);
    }

private:
    /// Even of a record that cannot be read, so that it can be reported as unverified.
    static std::string idAt(Db& db, int64_t position)
    {
        std::string id = fmt::format("log-entry-{}", position);
        std::ignore = catchingSqliteErrors([&] {
            if (const auto run = index::storedResult(db, position))
                id = run->id;
            else if (Query row(db, "SELECT run_id FROM log WHERE position = ?", position); row.nextRow())
                id = row.optionalText(0).value_or(id);
            return Status();
        });
        return id;
    }

    static Record recordOf(Db& db, const RunResult& run, int64_t position, const Search& search)
    {
        Record record{run};
        std::ignore = catchingSqliteErrors([&] {
            record = index::storedRecord(db, run, position, search.depth());
            return Status();
        });
        return record;
    }

    Path m_store;
    PublicKey m_logKey;
};

} // namespace

std::shared_ptr<const Catalogue> indexedCatalogue(Path store, PublicKey logKey)
{
    return std::make_shared<IndexedCatalogue>(std::move(store), std::move(logKey));
}

std::shared_ptr<const Catalogue> salvagedCatalogue(Path store, PublicKey logKey)
{
    return std::make_shared<SalvagedCatalogue>(std::move(store), std::move(logKey));
}

} // namespace mayfly::runs
