#include "broker/Call.h"

#include "broker/CallLog.h"
#include "broker/Line.h"
#include "broker/Scrutiny.h"
#include "evidence/KeySet.h"

namespace mayfly::broker {
namespace {

/// An evidence record, without the members that it takes from the request.
struct CallFindings {
    std::string schemaVersion = "aidefend.managed-sandbox-evidence.v1";
    std::string control = "AID-I-001.003";
    std::string brokerOrigin;
    int64_t brokerResponseBytes = 0;
    std::string providerBackend;
    std::string sandboxId;
    std::string runtimeProfileRef;
    std::string egressPolicyRef;
    std::string runReceiptSha256;
    std::optional<std::string> absenceReceiptSha256;
    int64_t toolExitCode = 0;
    Outcome outcome = Outcome::Error;
    MAYFLY_FIELDS(schemaVersion, control, brokerOrigin, brokerResponseBytes, providerBackend, sandboxId,
                  runtimeProfileRef, egressPolicyRef, runReceiptSha256, absenceReceiptSha256, toolExitCode,
                  outcome)
};

Result<Invocation> invocationOf(const Call& call)
{
    TRY(checkIdentifier("--request-id", call.requestId));
    TRY(checkIdentifier("--task-id", call.taskId));
    const auto fromTicket = [&](const std::string& text) -> Result<Invocation> {
        Members members = TRY(json::decode<Members>(text));
        members["request_id"] = {json::encode(call.requestId)};
        members["task_id"] = {json::encode(call.taskId)};
        Invocation invocation = TRY(decodeExactly<Invocation>(json::encode(members)));
        TRY(invocation.validate());
        return invocation;
    };
    return fromTicket(TRY(readFile(call.ticket, mib)))
        .during(call.ticket)
        .withCure("`mayfly broker manifest show` prints a ticket.");
}

Result<std::pair<Line, Line>> linesOf(const Call& call, const Endpoint& broker)
{
    const Certificates authorities = TRY(readCertificates(call.authority));
    const Credential invoking = TRY(Credential::read(call.certificate, call.key));
    const Credential reading = TRY(Credential::read(call.absenceCertificate, call.absenceKey));
    if (x509::fingerprintOf(invoking.identity.certificate.get()) ==
        x509::fingerprintOf(reading.identity.certificate.get()))
        return refuse("absence must be asked for with a separate certificate")
            .withCure("`mayfly broker client issue` makes one with --read-only.");
    Line first = TRY(Line::open(broker, authorities, invoking));
    return std::pair(std::move(first), TRY(Line::open(broker, authorities, reading)));
}

Status confirmAbsence(const Line& line, const TrustedKeys& keys, Deadline deadline, Call::Report& report,
                      CallFindings& findings)
{
    const Receipt& receipt = report.receipt;
    const AbsenceQuery query{receipt.sandboxId, receipt.workspaceId, receipt.credentialLeaseIds};
    const auto answer =
        TRY(decodeExactly<AbsenceBody>(TRY(line.post(absencePath, json::encode(query), 4 * mib, deadline))));
    const bool absent = TRY(checkAbsence(answer, receipt, keys).during("the answer"));
    report.absenceJws = answer.receiptJws;
    findings.absenceReceiptSha256 = answer.receiptSha256;
    findings.outcome = absent ? Outcome::Pass : Outcome::Fail;
    return absent ? Status() : refuse("the verifier found that something of {} survives", receipt.sandboxId);
}

} // namespace

Result<Call::Report> Call::perform() const
{
    constexpr int64_t longestSeconds = 7 * 24 * 3600;
    if (timeoutSeconds < 1 || timeoutSeconds > longestSeconds)
        return refuse("--timeout must be 1 to {} seconds, not {}", longestSeconds, timeoutSeconds);
    const Seconds patience(timeoutSeconds);
    const Endpoint broker = TRY(parseOrigin(origin));
    const Invocation invocation = TRY(invocationOf(*this));
    const TrustedKeys keys = TRY(readJwkSet(jwkSet)).keys;
    const auto lines = TRY(linesOf(*this, broker));
    const CallLog ownLog = TRY(CallLog::open(log));

    const std::string subject = "the request " + requestId;
    const std::string body =
        TRY(lines.first.post(invocationsPath, json::encode(invocation), invocation.responseMaxBytes, patience)
                .during(subject));
    const auto answer = TRY(decodeExactly<ReceiptBody>(body).during("the answer to " + subject));
    Report report{.receiptJws = answer.receiptJws};
    const Receipt& receipt = report.receipt =
        TRY(checkReceipt(answer, invocation, keys).during("the receipt for " + subject));
    TRY(ownLog.checkUnseen(receipt, invocation).during("the receipt for " + subject));

    CallFindings findings{.brokerOrigin = originOf(broker),
                          .brokerResponseBytes = std::ssize(body),
                          .providerBackend = receipt.providerBackend,
                          .sandboxId = receipt.sandboxId,
                          .runtimeProfileRef = receipt.runtimeProfileRef,
                          .egressPolicyRef = receipt.egressPolicyRef,
                          .runReceiptSha256 = receipt.receiptSha256,
                          .toolExitCode = receipt.toolExitCode};
    if (const Status gone = confirmAbsence(lines.second, keys, patience, report, findings)
                                .during("absence is not confirmed for " + subject);
        !gone)
        report.problem = gone.error();
    report.record = membersOf(findings);
    report.record.merge(membersOf(invocation));
    report.record.erase("manifest_ref");
    TRY(ownLog.append(report.record).during(subject + " ran, but is not on record"));
    return report;
}

} // namespace mayfly::broker
