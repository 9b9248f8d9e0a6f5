#include "evidence/Catalogue.h"

namespace mayfly::runs {
namespace {

/// A run's key is its place among the others.
class CatalogueInMemory : public Catalogue {
public:
    explicit CatalogueInMemory(std::vector<Listed> runs)
        : m_runs(std::move(runs))
    {
        std::ranges::stable_sort(m_runs, {}, [](const Listed& run) { return receivedAt(run.record.result); });
    }

    Result<Hits> find(const Search& search, const std::stop_token&) const override
    {
        Sieve sieve(search);
        for (int64_t key = std::ssize(m_runs) - 1; key >= 0; --key)
            sieve.take(key, at(key).record);
        return std::move(sieve).hits();
    }

    Result<std::vector<Listed>> read(const Search&, std::span<const int64_t> keys) const override
    {
        std::vector<Listed> rows;
        for (const int64_t key : keys)
            rows.emplace_back(at(key)).record.supplied = {};
        return rows;
    }

    Result<std::vector<std::string>> idsOf(std::span<const int64_t> keys) const override
    {
        std::vector<std::string> ids;
        for (const int64_t key : keys)
            ids.push_back(at(key).record.result.id);
        return ids;
    }

    [[nodiscard]] std::optional<int64_t> keyOf(const std::string& id) const override
    {
        const auto found =
            std::ranges::find_if(m_runs, [&](const Listed& run) { return run.record.result.id == id; });
        return found == m_runs.end() ? std::nullopt : std::optional<int64_t>(found - m_runs.begin());
    }

private:
    [[nodiscard]] const Listed& at(int64_t key) const { return m_runs.at(static_cast<size_t>(key)); }

    std::vector<Listed> m_runs;
};

} // namespace

std::shared_ptr<const Catalogue> catalogueOf(std::vector<Listed> runs)
{
    return std::make_shared<CatalogueInMemory>(std::move(runs));
}

void Sieve::take(int64_t key, const Record& record)
{
    const UnixTime received = receivedAt(record.result);
    m_earliest = std::min(m_earliest, received);
    m_latest = std::max(m_latest, received);
    ++m_hits.total;
    if (!m_search.matches(record))
        return;
    m_hits.keys.push_back(key);
    const bool passed = record.result.outcome.value_or(Outcome::Pass) == Outcome::Pass;
    m_matches.emplace_back(received, Histogram::Bar{1, passed ? 0 : 1});
}

void Sieve::takeUnreadable(int64_t key)
{
    ++m_hits.total;
    m_hits.keys.push_back(key);
}

Hits Sieve::hits() &&
{
    if (m_earliest <= m_latest)
        m_hits.histogram = Histogram::spanning(m_earliest, m_latest, m_search.bounds());
    for (const auto& [received, counts] : m_matches)
        m_hits.histogram.add(received, counts);
    return std::move(m_hits);
}

} // namespace mayfly::runs
