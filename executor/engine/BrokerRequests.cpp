#include "base/Account.h"
#include "base/Sha256.h"
#include "engine/Requests.h"
#include "evidence/Blobs.h"
#include "evidence/Log.h"
#include "evidence/RunTable.h"
#include "evidence/Sandboxes.h"
#include "lifecycle/Authorization.h"
#include "trust/Jws.h"

#include <spdlog/spdlog.h>

#include <thread>

namespace mayfly {
namespace {

using Objection = api::Screening::Objection;

/// What the record says of an invocation's request_id.
struct EarlierUse {
    bool wasForOtherWork = false;
    std::optional<RunResult> run;
};

Result<EarlierUse> findEarlierUse(const Engine& engine, const broker::Registration& registration,
                                  const broker::Invocation& invocation)
{
    const RunRequest request = registration.runRequestFor(invocation);
    return engine.store->read<EarlierUse>([&](Db& db) -> Result<EarlierUse> {
        const auto use = runs::findKey(db, request.tenant, request.idempotencyKey.value());
        if (!use)
            return EarlierUse();
        const auto listing = blobs::get(db, registration.manifest.filesSha256);
        if (!listing || request.fingerprint(*listing) != use->fingerprint)
            return EarlierUse{.wasForOtherWork = true};
        return EarlierUse{.run = TRY(runs::find(db, use->runId, engine.keys.log))};
    });
}

/// The names of the members that are not those of the one good request.
std::vector<std::string> staleMembersOf(const broker::Invocation& asked,
                                        const broker::Registration& registration, const PolicyRef& policy)
{
    broker::Invocation good = registration.invocationUnder(policy);
    good.requestId = asked.requestId;
    good.taskId = asked.taskId;
    const broker::Members wanted = broker::membersOf(good);
    std::vector<std::string> names;
    for (const auto& [name, value] : broker::membersOf(asked)) {
        if (value.text != wanted.at(name).text)
            names.push_back(name);
    }
    return names;
}

broker::Receipt receiptOf(const broker::Invocation& asked, const RunResult& run,
                          const AbsenceReceipt& absence, int64_t exitCode)
{
    const std::string policy = fmt::format("{}:{}", run.policy->name, run.policy->version);
    broker::Receipt receipt{.manifestSha256 = asked.manifestSha256,
                            .policyVersion = asked.policyVersion,
                            .policySha256 = asked.policySha256,
                            .responsePolicyVersion = asked.responsePolicyVersion,
                            .responsePolicySha256 = asked.responsePolicySha256,
                            .responseMaxBytes = asked.responseMaxBytes,
                            .responseChunkBytes = asked.responseChunkBytes,
                            .runtimeProfileRef = "runtime:" + policy,
                            .egressPolicyRef = "egress:" + policy,
                            .sandboxId = absence.sandboxId,
                            .workspaceId = std::string(broker::workspacePrefix) + run.id,
                            .providerBackend = std::string(nameOf(run.provider)),
                            .credentialLeaseIds = broker::leaseIdsAmong(absence.resources, absence.sandboxId),
                            .terminalState = std::string(nameOf(broker::terminalStateOf(run).value())),
                            .toolExitCode = exitCode,
                            .outputReceiptRef = run.id,
                            .destroyedAt = absence.checkedAt};
    receipt.receiptSha256 = receipt.digest();
    return receipt;
}

} // namespace

Result<api::Screening> Requests::answer(const api::ScreenInvocation& request)
{
    TRY(request.invocation.validate());
    const auto registration = TRY(broker::Registration::verify(request.manifest, m_engine.keys.authoring));
    EarlierUse earlier = TRY(findEarlierUse(m_engine, registration, request.invocation));
    if (earlier.wasForOtherWork)
        return api::Screening{Objection::RequestIdReused};
    // A caller that lost its answer can have it again, whatever has been signed since.
    if (earlier.run)
        return api::Screening{.earlier = earlier.run->status ? std::move(earlier.run) : std::nullopt};

    if (const Status trusted = TRY(currentTrust(m_engine.services)).checkSigner(request.manifest); !trusted)
        return api::Screening{Objection::StaleManifest, "the manifest: " + trusted.error().message};
    const auto policy = currentPolicy(m_engine.services, registration.manifest.policy);
    if (!policy) {
        spdlog::warn("the broker: {}", printable(policy.error().message));
        return api::Screening{Objection::StalePolicy, "no version of the manifest's policy is in force"};
    }
    const std::vector<std::string> stale = staleMembersOf(request.invocation, registration, policy->ref());
    if (stale.empty())
        return api::Screening();
    return api::Screening{contains(stale, "manifest_sha256") ? Objection::StaleManifest
                                                             : Objection::StalePolicy,
                          "these members are not current: " + join(stale)};
}

Result<std::string> Requests::answer(const api::SignBrokerReceipt& request)
{
    TRY(request.invocation.validate());
    const auto registration = TRY(broker::Registration::verify(request.manifest, m_engine.keys.authoring));
    const std::optional<RunResult> run = TRY(findEarlierUse(m_engine, registration, request.invocation)).run;
    if (!run || !broker::terminalStateOf(*run) ||
        !staleMembersOf(request.invocation, registration, run->policy.value()).empty())
        return refuse("no run of this request has ended in a way that gets a receipt");
    const auto absence = TRY(jws::verify<AbsenceReceipt>(*run->receipts.absence, m_engine.keys.verifier));
    if (!absence.absent || absence.sandboxId != run->sandboxId)
        return refuse("the sandbox of the run {} is not proven absent", run->id);

    std::string token;
    TRY(m_engine.store->write([&](Db& db) -> Status {
        const int64_t exitCode = TRY(sandboxes::exitCodeOf(db, *run, m_engine.keys.log));
        // Ed25519 gives a repeat the very same token.
        token = jws::sign(receiptOf(request.invocation, *run, absence, exitCode), m_engine.receiptKey);
        if (!log::hasLaterEntry(db, run->id, 0, "broker.answered"))
            log::append(db, "broker.answered", run->id,
                        log::Note{{"request_id", request.invocation.requestId},
                                  {"manifest_ref", request.invocation.manifestRef},
                                  {"receipt", token}});
        return {};
    }));
    return token;
}

Result<std::string> Requests::answer(const api::RecheckAbsence& request)
{
    const RunResult run = TRY(answer(api::ShowRun{request.runId}));
    const verifier::CheckAbsence question{
        TRY(m_engine.store->read<Footprint>(
            [&](Db& db) { return sandboxes::footprintOf(db, run, m_engine.keys.log); })),
        run.receipts.execution ? std::optional(sha256Hex(*run.receipts.execution)) : std::nullopt};
    Signed<AbsenceReceipt> receipt = TRY(m_engine.custody.lookAgain(question));
    // A later jail that was given the same namespace number can pass for a survivor while it starts or ends.
    for (int looks = 1; !receipt.document.absent && looks < 3; ++looks) {
        std::this_thread::sleep_for(100ms);
        receipt = TRY(m_engine.custody.lookAgain(question));
    }
    TRY(m_engine.store->write([&](Db& db) {
        log::append(
            db, "broker.rechecked", run.id,
            log::Note{{"sandbox_id", receipt.document.sandboxId}, {"absence_receipt", receipt.token}});
        return Status();
    }));
    return std::move(receipt.token);
}

Status Requests::answer(const api::RecordBrokerChange& request)
{
    log::Note note = request.note;
    note["by"] = accountName();
    return m_engine.store->write([&](Db& db) {
        log::append(db, nameOf(request.change), std::nullopt, note);
        return Status();
    });
}

Status Requests::answer(const api::RecordBrokerRefusal& request)
{
    if (request.crossTenant)
        m_engine.alarm.report({AlertKind::CrossTenantAttempt,
                               fmt::format("The broker refused the tenant {}: {}.",
                                           request.tenant.value_or(""), request.reason),
                               std::nullopt, request.tenant});
    // As for a large output, so that refusals never take the end of the disk, which runs need.
    TRY(m_engine.store->checkRoom(2 * mib));
    return m_engine.store->write([&](Db& db) {
        log::append(db, "broker.refused", std::nullopt, request);
        return Status();
    });
}

} // namespace mayfly
