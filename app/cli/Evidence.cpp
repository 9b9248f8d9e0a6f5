#include "cli/Commands.h"
#include "cli/Output.h"
#include "dossier/Audit.h"
#include "evidence/Blobs.h"
#include "evidence/KeySet.h"

#include <unistd.h>

// These read the home directly, so they work when the engine cannot start.
namespace mayfly::cli {
namespace {

void addVerify(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Home& home = engine.home();
        TRY(checkInitialised(home));
        const AuditReport report = auditStore(home.evidence(), TRY(trustOf(home)));
        if (asJson)
            TRY(printJson(report));
        else if (report.verified)
            TRY(printLines(fmt::format("The evidence verifies. Log entries: {}. Finished runs: {}.",
                                       report.entries, report.runs)));
        else
            say("the evidence does NOT verify: " + report.problem.value_or(""));
        return report.verified ? 0 : 1;
    });
}

void addKeys(Command command)
{
    std::ignore = command.jsonFlag();
    command.does([](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        return printJsonText(toJwkSet(TRY(trustOf(engine.home()))));
    });
}

void addCat(Command command)
{
    const auto& sha256 = command.required("SHA256", "A digest from `mayfly show`");
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        TRY(readStore(engine.home().evidence(), [&](Db& db) -> Status {
            if (isatty(STDOUT_FILENO) == 1) {
                TRY(printLines(TRY(blobs::get(db, sha256))));
                return {};
            }
            return blobs::stream(db, sha256,
                                 [](std::string_view part) { return writeAll(STDOUT_FILENO, part); });
        }));
        return 0;
    });
}

} // namespace

void addEvidence(Command parent)
{
    const Command evidence = parent.subcommand("evidence", "Verify and read the evidence");
    addVerify(
        evidence.subcommand("verify", "Check the whole log, and every run's receipts and stored bytes"));
    addExportEvidence(evidence);
    addKeys(evidence.subcommand("keys", "Print the public keys as a JWK Set"));
    addCat(evidence.subcommand("cat", "Print a stored output, artifact, manifest or record"));
}

} // namespace mayfly::cli
