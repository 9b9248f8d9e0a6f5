#include "lifecycle/Journal.h"

#include "dossier/Audit.h"
#include "evidence/RunTable.h"
#include "records/Phases.h"
#include "records/Transitions.h"

namespace mayfly {

Ending Ending::because(RunState status, const Error& error)
{
    return {status, error.refusal ? Outcome::Fail : Outcome::Error, printable(error.text())};
}

Journal::Journal(const Services& services, RunResult soFar, RunFeed* feed)
    : m_services(services)
    , m_result(std::move(soFar))
    , m_feed(feed)
    , m_statesSaved(m_result.states.size())
{
}

Status Journal::enter(RunState state, const AlsoWrite& also)
{
    advance(state);
    return save(also);
}

Status Journal::attach(const std::function<Status(Db&, RunResult&)>& store)
{
    RunResult extended = m_result;
    TRY(m_services.store.write([&](Db& db) { return store(db, extended); }));
    m_result = std::move(extended);
    return {};
}

void Journal::pass(RunState state)
{
    advance(state);
    if (!m_storeFailed)
        std::ignore = save({});
}

void Journal::end(Ending ending)
{
    if (!m_ending)
        m_ending = std::move(ending);
}

void Journal::spoil(const Error& error)
{
    const Ending spoiled = Ending::because(RunState::Interrupted, error);
    if (!m_ending || m_ending->status == RunState::Succeeded || m_ending->status == RunState::Failed) {
        m_ending = spoiled;
    } else if (m_ending->outcome == Outcome::Pass) {
        m_ending->outcome = spoiled.outcome;
        m_ending->reason =
            m_ending->reason ? *m_ending->reason + ", and then " + *spoiled.reason : spoiled.reason;
    }
}

Status Journal::finish(const std::vector<RunState>& lastStates, const Ending& ending, const AlsoWrite& also)
{
    for (const RunState state : lastStates)
        advance(state);
    m_result.status = ending.status;
    m_result.outcome = ending.outcome;
    m_result.reason = ending.reason;
    m_result.limit = ending.limit;
    m_result.phases = phasesOf(m_result.states);

    // Before the commit, so that a broken chain is never on record as a success.
    if (const Status chain =
            m_services.store.consult([&](Db& db) { return checkChain(db, m_result, m_services.keys); });
        !chain)
        demote(chain.error());

    RunFeed* const feed = std::exchange(m_feed, nullptr);
    const size_t statesPublished = m_statesSaved;
    Status recorded = save(also);
    if (recorded) {
        // Through a new connection, which has nothing cached.
        recorded = readStore(m_services.store.file(), [&](Db& db) -> Status {
            m_result =
                TRY(readBack(db, m_result.id, m_services.keys).during("its evidence does not read back"));
            return {};
        });
    }
    if (!recorded)
        demote(recorded.error());
    if (feed) {
        for (const StateChange& change : std::span(m_result.states).subspan(statesPublished))
            feed->publish(change);
        feed->publish(m_result);
    }
    return recorded;
}

void Journal::demote(const Error& error)
{
    m_services.alarm.report({AlertKind::EvidenceFailure, error.message, m_result.id});
    const Ending unproven = Ending::because(RunState::Interrupted, error);
    m_result.outcome = unproven.outcome;
    if (m_result.status != RunState::CleanupFailed && m_result.status != RunState::Rejected) {
        m_result.status = m_result.state = m_result.states.back().state = unproven.status;
        m_result.reason = unproven.reason;
    }
}

void Journal::advance(RunState state)
{
    if (m_result.states.empty() ? state != RunState::Received : !isLegal({m_result.state, state}))
        throw std::logic_error(
            fmt::format("a run cannot go from {} to {}", nameOf(m_result.state), nameOf(state)));
    m_result.state = state;
    m_result.states.push_back({state, timestamp()});
}

Status Journal::save(const AlsoWrite& also)
{
    Status saved = m_services.store.write([&](Db& db) -> Status {
        TRY(runs::save(db, m_result, m_statesSaved));
        return also ? also(db) : Status();
    });
    m_storeFailed = !saved;
    if (m_storeFailed) {
        m_services.alarm.report({AlertKind::EvidenceFailure, saved.error().message, m_result.id});
        return saved;
    }
    for (; m_statesSaved < m_result.states.size(); ++m_statesSaved) {
        if (m_feed)
            m_feed->publish(m_result.states[m_statesSaved]);
    }
    return {};
}

} // namespace mayfly
