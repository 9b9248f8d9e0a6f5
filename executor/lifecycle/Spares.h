#pragma once

#include "lifecycle/Provider.h"

#include <thread>

namespace mayfly {

struct Services;

/// What a later run will probably be like.
struct Forecast {
    std::string tenant;
    std::string policy;
    std::string policySha256;
    std::optional<std::string> layer;
    Interpreter interpreter{};
    /// Empty, unless the interpreter may be started ahead. Its spare then serves this command and no other.
    std::vector<std::string> command;
    std::vector<std::string> environment;

    bool operator==(const Forecast&) const = default;
    [[nodiscard]] Forecast forAnyCommand() const
    {
        return {tenant, policy, policySha256, layer, interpreter};
    }
};

/// A sandbox that has seen no payload, and waits for its one run.
struct Spare {
    Forecast forecast;
    Authority authority;
    int64_t memoryMib = 0;
    std::vector<behaviour::Decoy> decoys;
    std::unique_ptr<Sandbox> sandbox;
    /// The host's wall clock less its monotonic one, which changes when the host sleeps.
    Milliseconds clockOffset{};
};

/// Keeps a spare for each of the latest kinds of run, and makes them when runs leave a processor free. Safe
/// to share between threads.
class Spares {
public:
    /// `hostShare` is what runs and spares may take together. Makes none before `open`.
    Spares(int64_t most, const Capacity& hostShare)
        : m_most(static_cast<size_t>(most))
        , m_hostShare(hostShare)
    {
    }
    Spares(Spares&&) = delete;
    ~Spares() { close(); }

    void open(const Services& services);
    /// Returns once all are proven gone, or in quarantine.
    void close();

    /// Null if none suits the run. Otherwise it is awake, has answered, and is the run's in the ledger.
    Result<std::unique_ptr<Spare>> take(const Forecast& run, const std::string& runId, int cancelFd);
    /// Learns from a run that has ended.
    void expectMoreLike(const Forecast& run);

    /// These return once the spares in question are gone. `review` drops those that no run could take.
    void review();
    void dropAll();

    [[nodiscard]] int64_t ready();

private:
    void work(const std::stop_token& stop);
    [[nodiscard]] std::optional<Forecast> firstUnmetWish() const;
    std::optional<Forecast> nextToMake();
    Status make(const Forecast& forecast);
    [[nodiscard]] Result<Authority> authorityFor(const Forecast& forecast) const;
    [[nodiscard]] bool hasRoomFor(int64_t memoryMib) const;
    void dropUseless();
    void dropIf(const std::function<bool(const Spare&)>& unwanted);
    void dispose(Spare& spare) const;
    std::unique_ptr<Spare> pick(const Forecast& run);

    const size_t m_most;
    const Capacity m_hostShare;
    const Services* m_services = nullptr;

    /// Held while a spare is made or dropped. It comes before `m_mutex`.
    std::mutex m_workshop;
    Event m_abandonWork;
    Event m_news;

    std::mutex m_mutex;
    /// The latest first.
    std::list<Forecast> m_wanted;
    std::list<Forecast> m_recentRuns;
    std::list<std::unique_ptr<Spare>> m_waiting;
    Deadline m_leaveAloneUntil = 0ms;
    std::jthread m_worker;
};

} // namespace mayfly
