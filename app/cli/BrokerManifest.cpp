#include "base/Sha256.h"
#include "broker/ManifestFolder.h"
#include "broker/Registrar.h"
#include "cli/Commands.h"
#include "cli/RunOptions.h"
#include "cli/Unlock.h"

namespace mayfly::cli {
namespace {

constexpr const char* manifestRefHelp = "The manifest_ref that a client asks for";

struct ListedManifest {
    std::string manifestRef;
    std::optional<std::string> manifestSha256;
    /// Without the values of its variables and its archive's password.
    std::optional<broker::ToolManifest> manifest;
    std::optional<Error> problem;
    MAYFLY_FIELDS(manifestRef, manifestSha256, manifest, problem)
};

struct RemovedManifest {
    std::string removed;
    MAYFLY_FIELDS(removed)
};

ListedManifest listedManifest(const EngineClient& engine, const std::string& ref)
{
    const auto registration = broker::ManifestFolder(engine.home()).open(ref);
    if (!registration)
        return {.manifestRef = ref, .problem = registration.error()};
    ListedManifest listed{ref, sha256Hex(registration->token), registration->manifest};
    listed.manifest->archivePassword.reset();
    for (auto& variable : listed.manifest->environment)
        variable.second.clear();
    if (const auto ticket = broker::registrar::ticketFor(engine, *registration); !ticket)
        listed.problem = ticket.error();
    return listed;
}

void addRegisterManifest(Command command)
{
    const auto& ref = command.required("NAME", manifestRefHelp);
    auto& options = command.make<RunOptions>();
    options.declareTool(command);
    options.declareWork(command);
    auto& response = command.make<broker::ResponsePolicy>();
    auto& chunkBytes = command.make<int64_t>();
    command.option("--response-max-bytes N", response.maxBytes,
                   "The most that an answer has; 65536 unless given");
    command.option("--response-chunk-bytes N", chunkBytes,
                   "The most that is sent at once; 16384 unless given");
    command.option("--response-version TEXT", response.version, "The version of those two bounds");
    std::ignore = command.jsonFlag(); // a ticket is JSON anyway
    const auto& arguments = command.trailingWords("The tool's own arguments come last, after --.");
    command.does([&](const EngineClient& engine) -> Result<int> {
        response.chunkBytes = chunkBytes != 0 ? chunkBytes : std::min(response.chunkBytes, response.maxBytes);
        const RunRequest request = TRY(options.requestWith(engine.home(), arguments));
        const broker::Registration registration =
            TRY(broker::registrar::enrol(engine, {ref, options.tool, options.inputPaths(), request, response},
                                         [&] { return unlockAuthoringKey(engine.home()); }));
        return printJson(TRY(broker::registrar::ticketFor(engine, registration)));
    });
}

void addListManifests(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        std::vector<ListedManifest> all;
        for (const std::string& ref : TRY(broker::ManifestFolder(engine.home()).refs()))
            all.push_back(listedManifest(engine, ref));
        if (asJson)
            return printJson(all);
        if (all.empty())
            return printLines("There is no manifest. `mayfly broker manifest register` makes one.");
        std::vector<Row> rows{{"NAME", "TENANT", "POLICY", "TOOL", "REGISTERED (UTC)"}};
        for (const ListedManifest& each : all) {
            const broker::ToolManifest manifest = each.manifest.value_or(broker::ToolManifest());
            rows.push_back(
                {each.manifestRef, manifest.tenant, manifest.policy, manifest.tool.path,
                 each.problem ? "UNUSABLE: " + each.problem->text() : shortTime(manifest.registeredAt)});
        }
        return printTable(rows);
    });
}

void addShowManifest(Command command)
{
    const auto& ref = command.required("NAME", manifestRefHelp);
    std::ignore = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const broker::Registration registration = TRY(broker::ManifestFolder(engine.home()).open(ref));
        return printJson(TRY(broker::registrar::ticketFor(engine, registration)));
    });
}

void addRemoveManifest(Command command)
{
    const auto& ref = command.required("NAME", manifestRefHelp);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(broker::registrar::remove(engine, ref));
        return asJson ? printJson(RemovedManifest{ref}) : printLines(fmt::format("Removed {}.", ref));
    });
}

} // namespace

void addBrokerManifest(Command command)
{
    addRegisterManifest(command.subcommand("register", "Sign a tool for a tenant, and print its ticket"));
    addListManifests(command.subcommand("list", "List them"));
    addShowManifest(command.subcommand("show", "Print one's ticket, under today's version of its policy"));
    addRemoveManifest(command.subcommand("remove", "Remove one, and its files"));
}

} // namespace mayfly::cli
