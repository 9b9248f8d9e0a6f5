#include "base/Random.h"
#include "broker/Call.h"
#include "cli/Commands.h"

namespace mayfly::cli {

void addBrokerCall(Command command)
{
    auto& call = command.make<broker::Call>();
    auto& requestId = command.make<std::optional<std::string>>();
    auto& taskId = command.make<std::optional<std::string>>();
    command.required("TICKET", call.ticket, "A file with what `mayfly broker manifest show` prints");
    command.required("--url ORIGIN", call.origin, "The broker, as https://HOST:PORT");
    command.required("--ca FILE", call.authority, "The authority that vouches for it");
    command.required("--certificate FILE", call.certificate, "The certificate that asks for the run");
    command.option("--key FILE", call.key, "Its key, unless that is in the same file");
    command.required("--absence-certificate FILE", call.absenceCertificate, "The read-only certificate");
    command.option("--absence-key FILE", call.absenceKey, "Its key, unless that is in the same file");
    command.required("--keys JWKS", call.jwkSet, "What `mayfly evidence keys` prints on the broker's host");
    command.required("--log FILE", call.log, "Receives the evidence record, as one more line");
    command.option("--request-id ID", requestId,
                   "Repeat one to get its receipt again; a new one unless given");
    command.option("--task-id ID", taskId, "Your correlation id; the request's id unless given");
    command.option("--timeout SECONDS", call.timeoutSeconds,
                   "How long to wait for each answer; 900 unless given");
    const auto& asJson = command.jsonFlag();
    command.doesWithoutHome([&]() -> Result<int> {
        call.requestId = requestId.value_or(uniqueId("request"));
        call.taskId = taskId.value_or(call.requestId);
        const broker::Call::Report report = TRY(call.perform());
        const broker::Receipt& receipt = report.receipt;
        TRY(asJson ? printJson(report)
                   : printTable(
                         {{"Request", call.requestId},
                          {"Tool",
                           fmt::format("{}, with exit code {}", receipt.terminalState, receipt.toolExitCode)},
                          {"Sandbox", fmt::format("{}, {}", receipt.sandboxId,
                                                  report.problem ? "NOT confirmed gone" : "confirmed gone")},
                          {"Output", receipt.outputReceiptRef}}));
        return report.problem ? Failure(*report.problem) : Result<int>(0);
    });
}

} // namespace mayfly::cli
