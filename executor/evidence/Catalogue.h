#pragma once

#include "evidence/Histogram.h"

#include <stop_token>

namespace mayfly::runs {

/// A row of a list of runs.
struct Listed {
    /// Without its list of files. Of a live run, only the states are in the log so far.
    Record record;
    /// Why it cannot be trusted. Otherwise it is proven to be in the log, and to match the search.
    std::optional<std::string> unverified;
};

struct Hits {
    /// Each stands for a run in the catalogue that gave it, for good. The newest is first, and the highest.
    std::vector<int64_t> keys;
    /// Of runs, whether they match or not.
    int64_t total = 0;
    Histogram histogram;
    /// Why some runs may be missing.
    std::optional<Error> damage;
};

/// Runs that can be searched. Its functions block, and may be called from several threads at once.
class Catalogue {
public:
    virtual ~Catalogue() = default;

    virtual Result<Hits> find(const Search& search, const std::stop_token& stop) const = 0;
    /// One for each key.
    virtual Result<std::vector<Listed>> read(const Search& search, std::span<const int64_t> keys) const = 0;
    virtual Result<std::vector<std::string>> idsOf(std::span<const int64_t> keys) const = 0;
    [[nodiscard]] virtual std::optional<int64_t> keyOf(const std::string& id) const = 0;
    /// A few of a field's words that begin so.
    [[nodiscard]] virtual std::vector<std::string> wordsOf(const Field&,
                                                           const std::string& /*beginning*/) const
    {
        return {};
    }
};

/// A store, by its index.
std::shared_ptr<const Catalogue> indexedCatalogue(Path store, PublicKey logKey);

/// The finished runs of a store whose index is of no use. Each search reads the whole log.
std::shared_ptr<const Catalogue> salvagedCatalogue(Path store, PublicKey logKey);

/// A few runs that the caller has verified or marked, such as those of a bundle.
std::shared_ptr<const Catalogue> catalogueOf(std::vector<Listed> runs);

/// Makes the hits of a catalogue that has no index, and so looks at every run.
class Sieve {
public:
    explicit Sieve(const Search& search)
        : m_search(search)
    {
    }

    /// Newest first.
    void take(int64_t key, const Record& record);
    void takeUnreadable(int64_t key);
    Hits hits() &&;

private:
    const Search& m_search;
    Hits m_hits;
    UnixTime m_earliest = endOfTime;
    UnixTime m_latest = 0;
    std::vector<std::pair<UnixTime, Histogram::Bar>> m_matches;
};

} // namespace mayfly::runs
