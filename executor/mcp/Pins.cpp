#include "mcp/Pins.h"

#include "base/Account.h"
#include "base/Sha256.h"
#include "evidence/Log.h"
#include "evidence/Query.h"
#include "evidence/Trust.h"
#include "layer/LayerFolder.h"
#include "trust/KeyFolder.h"

namespace mayfly::mcp {
namespace {

constexpr std::string_view pinEntry = "mcp.pinned";

struct Pinned {
    std::string server;
    std::string listedBy;
    std::string toolsSha256;
    std::string by;
    MAYFLY_FIELDS(server, listedBy, toolsSha256, by)
};

/// What stays the same from one version of a server to the next.
Result<std::string> identityOf(const Home& home, const std::string& tool, const RunRequest& request)
{
    if (!request.layerIsTool) {
        std::error_code ignored;
        return (std::filesystem::absolute(tool, ignored) / "").lexically_normal().native();
    }
    const LayerFolder layers(home.layers(), TRY(trustOf(home)).keys.authoring);
    const LayerDescription layer = TRY(layers.describe(request.layer.value_or(""))).description;
    return fmt::format("{}:{}", nameOf(layer.ecosystem), layer.name);
}

} // namespace

Result<McpPlan> planFor(const Home& home, const std::string& tool, const RunRequest& request)
{
    std::vector<std::string> words{TRY(identityOf(home, tool, request)), request.tenant,
                                   request.entry.value_or("")};
    words.insert(words.end(), request.arguments.begin(), request.arguments.end());
    return McpPlan{sha256Hex(nulTerminatedWords(words))};
}

Result<std::optional<Pin>> pins::find(Db& db, const PublicKey& logKey, const std::string& server)
{
    // Few entries belong to no run, so the index of runs makes this quick.
    Query latest(db,
                 R"(SELECT position FROM log WHERE run_id IS NULL AND instr(entry, '"kind":"mcp.pinned"')
                    AND instr(entry, ?) ORDER BY position DESC LIMIT 1)",
                 fmt::format(R"("server":"{}")", server));
    if (!latest.nextRow())
        return std::nullopt;
    const log::Entry entry = TRY(log::provenEntry(db, latest.integer(0), TRY(log::checkedHead(db, logKey))));
    const auto pinned = TRY(json::decode<Pinned>(entry.data.text));
    const std::string tools = TRY(blobs::get(db, pinned.toolsSha256).during("the pinned tools"));
    return Pin{pinned.listedBy, TRY(json::decode<std::vector<Tool>>(tools))};
}

Result<std::optional<Pin>> pins::find(const Home& home, const std::string& server)
{
    std::optional<Pin> pin;
    if (!isPresent(home.evidence()))
        return pin;
    const PublicKey logKey = TRY(KeyFolder(home.keys()).publicKey(KeyRole::Log));
    TRY(readStore(home.evidence(), [&](Db& db) -> Status {
        pin = TRY(find(db, logKey, server));
        return {};
    }));
    return pin;
}

Status pins::add(Db& db, const std::string& runId, const Exchange& exchange)
{
    if (!exchange.tools)
        return refuse("the server did not list its tools in the run {}", runId);
    log::append(db, pinEntry, std::nullopt,
                Pinned{exchange.server, runId, blobs::put(db, json::encode(*exchange.tools)), accountName()});
    return {};
}

} // namespace mayfly::mcp
