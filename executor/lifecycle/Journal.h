#pragma once

#include "lifecycle/RunFeed.h"
#include "lifecycle/Services.h"

namespace mayfly {

/// Why a run ends.
struct Ending {
    RunState status{};
    Outcome outcome{};
    std::optional<std::string> reason;
    std::optional<std::string> limit;

    /// FAIL for a refusal and ERROR for any other error.
    static Ending because(RunState status, const Error& error);
};

/// A run's result as it grows. It allows only legal transitions, and logs each before a client hears of it.
class Journal {
public:
    using AlsoWrite = std::function<Status(Db&)>;

    /// `feed` is null for a run that is being recovered.
    Journal(const Services& services, RunResult soFar, RunFeed* feed);

    RunResult& result() { return m_result; }

    /// Fails if it is not on record. `also` is written in the same commit.
    Status enter(RunState state, const AlsoWrite& also = {});

    /// Stores things and names them in the result, both or neither.
    Status attach(const std::function<Status(Db&, RunResult&)>& store);

    /// For the way out, which must go on whatever the store does. `finish` catches up.
    void pass(RunState state);

    /// The first cause is kept.
    void end(Ending ending);
    [[nodiscard]] const std::optional<Ending>& ending() const { return m_ending; }

    /// Whatever ended the run, it can no longer pass.
    void spoil(const Error& error);

    /// Commits the final record, reads it back, and only then gives it to the client.
    Status finish(const std::vector<RunState>& lastStates, const Ending& ending, const AlsoWrite& also);

private:
    /// A final result whose evidence is not whole.
    void demote(const Error& error);
    void advance(RunState state);
    Status save(const AlsoWrite& also);

    const Services& m_services;
    RunResult m_result;
    RunFeed* m_feed;
    std::optional<Ending> m_ending;
    size_t m_statesSaved;
    bool m_storeFailed = false;
};

} // namespace mayfly
