#include "cli/Commands.h"
#include "cli/Output.h"
#include "evidence/Blobs.h"
#include "evidence/KeySet.h"

#include <unistd.h>

// These read the home directly, so they work when the engine cannot start.
namespace mayfly::cli {
namespace {

void addKeys(Command command)
{
    std::ignore = command.jsonFlag();
    command.does([](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        const PublishedKeys keys = TRY(publishedKeysOf(engine.home()));
        TRY(printJsonText(keys.jwkSet));
        if (keys.shortfall)
            say(*keys.shortfall);
        return keys.shortfall ? 1 : 0;
    });
}

void addCat(Command command)
{
    const auto& sha256 = command.required("SHA256", "A digest from `mayfly show`");
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        TRY(readStoreAsFound(engine.home().evidence(), [&](Db& db) -> Status {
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
    addExportEvidence(evidence);
    addVerifyEvidence(evidence);
    addCheckpoint(evidence);
    addEvidenceOfRun(evidence);
    addKeys(evidence.subcommand("keys", "Print the public keys as a JWK Set"));
    addCat(evidence.subcommand("cat", "Print a stored output, file, manifest or record"));
    addReport(evidence);
}

} // namespace mayfly::cli
