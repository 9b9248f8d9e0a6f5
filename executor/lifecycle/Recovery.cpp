#include "lifecycle/Recovery.h"

#include "evidence/RunTable.h"
#include "lifecycle/Conclusion.h"

namespace mayfly {
namespace {

Ending endingOfAbandoned(const RunResult& run)
{
    const std::string reason = fmt::format(
        "the engine stopped, or could not write evidence, while the run was {}", nameOf(run.state));
    for (const RunState firstCause :
         {RunState::TimedOut, RunState::LimitExceeded, RunState::Cancelled, RunState::ProvisionFailed}) {
        if (run.reached(firstCause))
            return {firstCause, Outcome::Error, reason, run.limit};
    }
    return {RunState::Interrupted, Outcome::Error, reason};
}

} // namespace

Status Recovery::sweep()
{
    const std::scoped_lock lock(m_mutex);
    std::vector<ledger::Row> rows;
    std::map<std::string, std::optional<std::string>> sandboxOfRun;
    TRY(readStore(m_services.store.file(), [&](Db& db) -> Status {
        rows = TRY(ledger::rows(db));
        for (const std::string& id : runs::unfinished(db))
            sandboxOfRun[id];
        return {};
    }));

    for (const ledger::Row& row : rows) {
        const Footprint& footprint = row.footprint;
        if (row.quarantine)
            continue;
        // A run's own sandbox is proven as a part of its final record.
        if (footprint.purpose == Purpose::Run && sandboxOfRun.contains(footprint.runId.value_or("")))
            sandboxOfRun[*footprint.runId] = footprint.sandboxId;
        else if (const auto claim = TRY(adopt(footprint.sandboxId)))
            TRY(m_services.custody.settle(claim->footprint));
    }
    for (const auto& [runId, sandboxId] : sandboxOfRun)
        TRY(finishRun(runId, sandboxId));
    return {};
}

Status Recovery::lookForLatePods() const
{
    for (const ledger::Row& row : TRY(m_services.store.read<std::vector<ledger::Row>>(ledger::rows))) {
        if (row.quarantine && row.footprint.mayYetAppear())
            TRY(m_services.custody.settleIfAppeared(row.footprint.sandboxId));
    }
    return {};
}

Result<std::optional<Claim>> Recovery::adopt(const std::string& sandboxId) const
{
    Holds::Hold hold = m_services.holds.tryHold(sandboxId);
    if (!hold)
        return std::nullopt;
    // Its holder may have settled it since the ledger was read.
    for (ledger::Row& row : TRY(m_services.store.read<std::vector<ledger::Row>>(ledger::rows))) {
        if (row.footprint.sandboxId == sandboxId && !row.quarantine)
            return Claim{std::move(row.footprint), std::move(hold)};
    }
    return std::nullopt;
}

Status Recovery::finishRun(const std::string& runId, const std::optional<std::string>& sandboxId) const
{
    const Holds::Hold hold = m_services.holds.tryHold(runId);
    if (!hold)
        return {};
    auto run = TRY(m_services.store.read<std::optional<RunResult>>(
        [&](Db& db) { return runs::find(db, runId, m_services.keys.log); }));
    if (!run || run->status)
        return {};
    const std::optional<Claim> claim = sandboxId ? TRY(adopt(*sandboxId)) : std::nullopt;

    Journal journal(m_services, *run, nullptr);
    journal.end(endingOfAbandoned(*run));
    if (run->state != RunState::Interrupted)
        journal.pass(RunState::Interrupted);
    journal.pass(RunState::Terminating);
    journal.pass(RunState::Cleaning);
    return conclude(m_services, journal, claim ? &*claim : nullptr, Custody::patienceWith(run->provider));
}

} // namespace mayfly
