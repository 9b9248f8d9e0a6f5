#pragma once

#include "evidence/Ledger.h"
#include "lifecycle/Holds.h"
#include "verifier/VerifierClient.h"

namespace mayfly {

struct Providers;

/// A ledger row that a live thread answers for. Dropped unsettled, it becomes an orphan for recovery.
struct Claim {
    Footprint footprint;
    Holds::Hold hold;
};

/// How a teardown ended.
struct Verdict {
    Footprint footprint;
    Result<Signed<AbsenceReceipt>> receipt;

    [[nodiscard]] bool absent() const { return receipt && receipt->document.absent; }
    [[nodiscard]] Quarantine toQuarantine() const;
};

/// Takes every sandbox from the ledger to a proof of absence, or else into quarantine.
class Custody {
public:
    static constexpr Seconds usualPatience{5};
    /// Where there is no policy to say. A Pod goes only once its node and a controller have seen to it.
    static Seconds patienceWith(ProviderKind provider)
    {
        return provider == ProviderKind::MicroVm ? usualPatience : 15s;
    }

    Custody(Store& store, VerifierClient verifier, const Providers& providers, Holds& holds)
        : m_store(store)
        , m_verifier(std::move(verifier))
        , m_providers(providers)
        , m_holds(holds)
    {
    }

    /// Durable before it returns. Only then may the resources be made.
    Result<Claim> enter(Footprint footprint);
    Status update(const Claim& claim);
    /// Makes a spare the sandbox of a run.
    Status dedicate(Claim& claim, const std::string& runId);
    Result<Sighting> witness(Claim& claim);

    /// Destroys and verifies, again with growing pauses, until all is absent or patience runs out. Needs no
    /// store.
    Verdict prove(Footprint footprint, const std::optional<std::string>& executionReceiptSha256,
                  Seconds patience);

    /// Only looks.
    Result<Signed<AbsenceReceipt>> lookAgain(const verifier::CheckAbsence& request) const
    {
        return m_verifier.checkAbsence(request);
    }

    /// Clears the ledger row, or quarantines it and raises the alert.
    static void record(Db& db, const Verdict& verdict);

    /// Proves and records. Fails unless absence is proven and on record.
    Status settle(const Footprint& footprint);

    /// Settles a quarantined Pod that was asked for without an answer, if it has appeared since.
    Status settleIfAppeared(const std::string& sandboxId);

    /// Both take the id of a run or of a sandbox.
    Status retry(const std::string& id);
    Status release(const std::string& id, const std::string& reason);

    /// Fails while anything is quarantined or admission is paused.
    Status checkOpen() const;

private:
    Result<std::vector<Claim>> claimQuarantined(const std::string& id);

    Store& m_store;
    VerifierClient m_verifier;
    const Providers& m_providers;
    Holds& m_holds;
};

} // namespace mayfly
