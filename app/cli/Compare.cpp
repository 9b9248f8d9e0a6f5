#include "cli/Commands.h"
#include "dossier/Conduct.h"

namespace mayfly::cli {
namespace {

Status printDeeds(const std::vector<behaviour::Deed>& deeds, std::string_view which, const RunResult& run)
{
    TRY(printLines(fmt::format("Only the {} run ({}, {}):{}", which, printable(run.tool), run.id,
                               deeds.empty() ? " nothing seen" : "")));
    std::vector<Row> rows;
    for (const behaviour::Deed& deed : deeds) {
        const std::string kind(nameOf(deed.kind));
        rows.push_back(
            {"", deed.severity ? fmt::format("{} {}", nameOf(*deed.severity), kind) : kind, deed.subject});
    }
    TRY(printTable(rows));
    return {};
}

} // namespace

void addCompare(Command parent)
{
    const Command command = parent.subcommand("compare", "Show what one run did that another did not");
    const auto& olderId = command.required("OLD", "A run of the old version");
    const auto& newerId = command.required("NEW", "A run of the new one");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        const Dossier older = TRY(readDossier(engine.home(), olderId));
        const Dossier newer = TRY(readDossier(engine.home(), newerId));
        const behaviour::Difference difference = TRY(compareBehaviour(older, newer));
        if (asJson)
            return printJson(difference);
        TRY(printDeeds(difference.added, "newer", newer.result));
        TRY(printDeeds(difference.removed, "older", older.result));
        for (const std::string& caveat : difference.caveats)
            TRY(printLines(caveat));
        return printLines(fmt::format("Things that both did: {}.", difference.shared));
    });
}

} // namespace mayfly::cli
