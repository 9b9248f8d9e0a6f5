#include "lifecycle/Conclusion.h"

#include "base/Sha256.h"

namespace mayfly {
namespace {

Ending cleanupFailure(const Quarantine& quarantine)
{
    return {RunState::CleanupFailed, quarantine.survivors.empty() ? Outcome::Error : Outcome::Fail,
            quarantine.reason + ". New runs are stopped; see `mayfly quarantine list`."};
}

/// A run also answers for the jails that unpacked its tool, made its template or failed to start.
std::optional<Quarantine> unprovenEarlierJail(const Services& services, const std::string& runId,
                                              const Claim* claim)
{
    const auto rows = services.store.read<std::vector<ledger::Row>>(ledger::rows);
    if (!rows)
        return Quarantine{.reason = rows.error().message};
    for (const ledger::Row& row : *rows) {
        if (row.footprint.runId != runId || (claim && row.footprint.sandboxId == claim->footprint.sandboxId))
            continue;
        if (row.quarantine)
            return row.quarantine;
        // Its proof could not be stored at the time.
        if (const Verdict verdict =
                services.custody.prove(row.footprint, std::nullopt, Custody::usualPatience);
            !verdict.absent())
            return verdict.toQuarantine();
    }
    return std::nullopt;
}

} // namespace

Status conclude(const Services& services, Journal& journal, const Claim* claim, Seconds patience)
{
    RunResult& result = journal.result();
    Ending ending = journal.ending().value();
    std::vector<RunState> lastStates;
    if (ending.status == RunState::Rejected)
        lastStates.push_back(RunState::Rejected);
    else
        journal.pass(RunState::VerifyingCleanup);

    std::optional<Quarantine> quarantine = unprovenEarlierJail(services, result.id, claim);
    result.cleanup.resources.clear();
    std::optional<Verdict> verdict;
    if (claim) {
        const auto& execution = result.receipts.execution;
        verdict = services.custody.prove(
            claim->footprint, execution ? std::optional(sha256Hex(*execution)) : std::nullopt, patience);
        result.sandboxId = claim->footprint.sandboxId;
        if (verdict->receipt) {
            result.receipts.absence = verdict->receipt->token;
            result.cleanup.resources = verdict->receipt->document.resources;
        }
        if (!verdict->absent())
            quarantine = verdict->toQuarantine();
    }

    result.cleanup.absent = !quarantine;
    if (quarantine) {
        ending = cleanupFailure(*quarantine);
        lastStates.insert(lastStates.end(), {RunState::CleanupFailed, RunState::Quarantined});
    } else if (lastStates.empty()) {
        lastStates.push_back(ending.status);
    }
    return journal.finish(lastStates, ending, [&](Db& db) {
        if (verdict)
            Custody::record(db, *verdict);
        return Status();
    });
}

} // namespace mayfly
