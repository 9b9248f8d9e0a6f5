#include "lifecycle/Custody.h"

#include "base/Account.h"
#include "base/ProcFs.h"
#include "evidence/AlertTable.h"
#include "evidence/Log.h"
#include "lifecycle/Alarm.h"
#include "lifecycle/Provider.h"
#include "records/Summary.h"

#include <unistd.h>

#include <thread>

namespace mayfly {

Quarantine Verdict::toQuarantine() const
{
    Quarantine quarantine{footprint.sandboxId, footprint.runId, timestamp()};
    if (!receipt) {
        quarantine.reason = printable(receipt.error().message);
        return quarantine;
    }
    std::vector<std::string> findings;
    for (const ResourceCheck& check : receipt->document.resources) {
        if (!check.absent)
            findings.push_back(inWords(quarantine.survivors.emplace_back(check)));
    }
    quarantine.reason = "something survived teardown: " + join(findings, "; ");
    return quarantine;
}

Result<Claim> Custody::enter(Footprint footprint)
{
    Holds::Hold hold = m_holds.tryHold(footprint.sandboxId);
    TRY(m_store.write([&](Db& db) {
        ledger::put(db, {footprint});
        log::append(db, "sandbox.entered", footprint.runId, footprint);
        return Status();
    }));
    return Claim{std::move(footprint), std::move(hold)};
}

Status Custody::update(const Claim& claim)
{
    return m_store.write([&](Db& db) {
        ledger::put(db, {claim.footprint});
        return Status();
    });
}

Status Custody::dedicate(Claim& claim, const std::string& runId)
{
    claim.footprint.purpose = Purpose::Run;
    claim.footprint.runId = runId;
    return m_store.write([&](Db& db) {
        ledger::put(db, {claim.footprint});
        log::append(db, "sandbox.dedicated", runId, log::Note{{"sandbox_id", claim.footprint.sandboxId}});
        return Status();
    });
}

Result<Sighting> Custody::witness(Claim& claim)
{
    Signed<Sighting> sighting = TRY(m_verifier.witness(claim.footprint));
    claim.footprint.sighting = std::move(sighting.token);
    TRY(update(claim));
    return std::move(sighting.document);
}

Verdict Custody::prove(Footprint footprint, const std::optional<std::string>& executionReceiptSha256,
                       Seconds patience)
{
    const auto sighting = m_verifier.sightingOf(footprint);
    // After a restart of the host, the same pid and start time may be a stranger's.
    const bool mayRemain =
        footprint.provider != ProviderKind::MicroVm || procfs::bootId().value_or("") == footprint.hostBootId;
    Provider& provider = m_providers.of(footprint.provider);
    const Deadline deadline = patience;
    constexpr Milliseconds firstPause{5};
    for (Milliseconds pause = firstPause;; pause = std::min(pause * 2, 1000ms)) {
        provider.identify(footprint);
        if (mayRemain)
            provider.destroy(sighting ? sighting->resources : footprint.resources);
        Verdict verdict{footprint, m_verifier.checkAbsence({footprint, executionReceiptSha256})};
        // One slow look can use up all the patience, and should not be the only one.
        if (verdict.absent() || (deadline.passed() && pause != firstPause))
            return verdict;
        std::this_thread::sleep_for(pause);
    }
}

void Custody::record(Db& db, const Verdict& verdict)
{
    const Footprint& footprint = verdict.footprint;
    log::Note note{{"sandbox_id", footprint.sandboxId}};
    if (verdict.receipt)
        note["absence_receipt"] = verdict.receipt->token;
    if (verdict.absent()) {
        ledger::remove(db, footprint.sandboxId);
        log::append(db, "sandbox.absent", footprint.runId, note);
        return;
    }
    const Quarantine quarantine = verdict.toQuarantine();
    note["reason"] = quarantine.reason;
    const auto saysTheSame = [&](const ledger::Row& row) {
        return row.footprint.sandboxId == footprint.sandboxId && row.quarantine &&
               row.quarantine->reason == quarantine.reason;
    };
    const bool isNews =
        std::ranges::none_of(ledger::rows(db).value_or(std::vector<ledger::Row>()), saysTheSame);
    ledger::put(db, {footprint, quarantine});
    log::append(db, "sandbox.quarantined", footprint.runId, note);
    if (!isNews)
        return;
    alerts::add(db, Incident{AlertKind::CleanupFailure, "Cleanup is not proven: " + quarantine.reason,
                             footprint.runId}
                        .toAlert());
}

Status Custody::settle(const Footprint& footprint)
{
    const Verdict verdict = prove(footprint, std::nullopt, patienceWith(footprint.provider));
    TRY(m_store.write([&](Db& db) {
        record(db, verdict);
        return Status();
    }));
    if (!verdict.absent())
        return refuse("{}", verdict.toQuarantine().reason);
    return {};
}

Status Custody::settleIfAppeared(const std::string& sandboxId)
{
    for (Claim& claim : TRY(claimQuarantined(sandboxId))) {
        m_providers.of(claim.footprint.provider).identify(claim.footprint);
        if (!claim.footprint.mayYetAppear())
            TRY(settle(claim.footprint));
    }
    return {};
}

Status Custody::retry(const std::string& id)
{
    for (const Claim& claim : TRY(claimQuarantined(id)))
        TRY(settle(claim.footprint).during("still quarantined"));
    return {};
}

Status Custody::release(const std::string& id, const std::string& reason)
{
    if (trimmed(reason).empty())
        return refuse("a release needs a reason");
    const std::vector<Claim> claims = TRY(claimQuarantined(id));
    return m_store.write([&](Db& db) {
        for (const Claim& claim : claims) {
            const Footprint& footprint = claim.footprint;
            ledger::remove(db, footprint.sandboxId);
            log::append(db, "sandbox.released", footprint.runId,
                        log::Note{{"sandbox_id", footprint.sandboxId},
                                  {"reason", reason},
                                  {"by", accountName()},
                                  {"by_uid", std::to_string(geteuid())}});
        }
        return Status();
    });
}

Result<std::vector<Claim>> Custody::claimQuarantined(const std::string& id)
{
    std::vector<Claim> claims;
    for (ledger::Row& row : TRY(m_store.read<std::vector<ledger::Row>>(ledger::rows))) {
        if (!row.quarantine || (row.footprint.sandboxId != id && row.footprint.runId != id))
            continue;
        Holds::Hold hold = m_holds.tryHold(row.footprint.sandboxId);
        if (!hold)
            return fail("{} is being cleaned up now", id).withCure("Try again in a moment.");
        claims.push_back({std::move(row.footprint), std::move(hold)});
    }
    if (claims.empty())
        return refuse("{} is not in quarantine", id);
    return claims;
}

Status Custody::checkOpen() const
{
    return m_store.consult([](Db& db) -> Status {
        for (const ledger::Row& row : TRY(ledger::rows(db))) {
            if (row.quarantine)
                return fail("new runs are stopped, because {} is in quarantine",
                            row.footprint.runId.value_or(row.footprint.sandboxId))
                    .withCure("See `mayfly quarantine list`.");
        }
        if (const auto reason = ledger::pauseReason(db))
            return fail("admission is paused: {}", *reason)
                .withCure("`mayfly engine resume` lets runs in again.");
        return {};
    });
}

} // namespace mayfly
