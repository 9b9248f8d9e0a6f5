#include "broker/Scrutiny.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

#include <set>

namespace mayfly::broker {
namespace {

Status checkWhatItRepeats(const Receipt& receipt, const Invocation& asked)
{
    const Members request = membersOf(asked);
    for (const auto& [name, value] : membersOf(receipt)) {
        if (request.contains(name) && request.at(name).text != value.text)
            return refuse("its {} is not that of the request", name);
    }
    return {};
}

Status checkWhatItReports(const Receipt& receipt)
{
    TRY(checkIdentifier("runtime_profile_ref", receipt.runtimeProfileRef));
    TRY(checkIdentifier("egress_policy_ref", receipt.egressPolicyRef));
    TRY(checkIdentifier("sandbox_id", receipt.sandboxId));
    TRY(checkIdentifier("workspace_id", receipt.workspaceId));
    TRY(checkIdentifier("output_receipt_ref", receipt.outputReceiptRef));
    TRY(checkVersion("provider_backend", receipt.providerBackend));
    const std::set leases(receipt.credentialLeaseIds.begin(), receipt.credentialLeaseIds.end());
    if (leases.size() != receipt.credentialLeaseIds.size() || leases.contains(""))
        return refuse("its credential_lease_ids are not distinct ids");
    const auto state = enumNamed<RunState>(receipt.terminalState);
    if (state != RunState::Succeeded && state != RunState::Failed && state != RunState::TimedOut)
        return refuse("its terminal_state is not SUCCEEDED, FAILED or TIMED_OUT");
    if (state == RunState::Succeeded && receipt.toolExitCode != 0)
        return refuse("it says SUCCEEDED, and has the tool_exit_code {}", receipt.toolExitCode);
    if (!contains(receipt.destroyedAt, 'T') || !parseTimestamp(receipt.destroyedAt))
        return refuse("its destroyed_at is not a time");
    return {};
}

} // namespace

Result<Receipt> checkReceipt(const ReceiptBody& answer, const Invocation& asked, const TrustedKeys& keys)
{
    Receipt receipt = TRY(
        decodeExactly<Receipt>(TRY(jws::verifyPayload(answer.receiptJws, Receipt::jwsType, keys.receipt))));
    if (receipt.receiptSha256 != receipt.digest())
        return refuse("its receipt_sha256 is not the digest of its other members");
    TRY(checkWhatItRepeats(receipt, asked));
    TRY(checkWhatItReports(receipt));
    return receipt;
}

Result<bool> checkAbsence(const AbsenceBody& answer, const Receipt& receipt, const TrustedKeys& keys)
{
    const auto proof = TRY(jws::verify<AbsenceReceipt>(answer.receiptJws, keys.verifier));
    if (answer.receiptSha256 != sha256Hex(answer.receiptJws))
        return refuse("its receipt_sha256 is not the digest of its receipt");
    if (proof.sandboxId != receipt.sandboxId ||
        std::string(workspacePrefix) + proof.runId.value_or("") != receipt.workspaceId)
        return refuse("it is about another sandbox or workspace");
    const std::vector<std::string> leases = leaseIdsAmong(proof.resources, proof.sandboxId);
    const auto wasSought = [&](const std::string& lease) { return contains(leases, lease); };
    if (proof.resources.empty() || !std::ranges::all_of(receipt.credentialLeaseIds, wasSought))
        return refuse("it leaves out something that was asked about");
    // Both times are from the verifier's clock.
    if (parseTimestamp(proof.checkedAt) <= parseTimestamp(receipt.destroyedAt))
        return refuse("it is not from a fresh inventory");
    const bool absent = proof.absent && std::ranges::all_of(proof.resources, &ResourceCheck::absent);
    if (answer.outcome != (absent ? Outcome::Pass : Outcome::Fail))
        return refuse("its outcome is not what the verifier signed");
    return absent;
}

} // namespace mayfly::broker
