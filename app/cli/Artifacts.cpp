#include "api/Delivery.h"
#include "cli/Commands.h"
#include "cli/Output.h"

namespace mayfly::cli {

Result<bool> deliverAndTell(const Home& home, const RunResult& run, const Path& folder, bool overwrite)
{
    constexpr size_t mostToName = 10;
    const DeliveryReport report =
        TRY(deliverArtifacts(home, run, folder, overwrite ? IfPresent::Replace : IfPresent::KeepBoth));
    std::vector<std::string> notes = report.failed;
    for (const RejectedArtifact& rejected : run.rejectedArtifacts)
        notes.push_back(fmt::format("the artifact {} was refused: {}", rejected.path, rejected.reason));
    for (const std::string& renamed : report.renamed)
        notes.push_back(renamed + " (--overwrite replaces)");
    for (const std::string& note : std::span(notes).first(std::min(notes.size(), mostToName)))
        say(note);
    if (notes.size() > mostToName)
        say(fmt::format("and {} more like these", notes.size() - mostToName));
    if (!report.failed.empty())
        say(fmt::format("They are kept: mayfly artifacts {} --output DIR", run.id));
    return report.failed.empty();
}

void addArtifacts(Command parent)
{
    const Command command =
        parent.subcommand("artifacts", "Copy a finished run's artifacts out of its evidence");
    const auto& id = command.required("ID", "The run");
    const auto& folder = command.required("--output DIR", "Receives them");
    const auto& tenant = tenantOption(command);
    auto& overwrite = command.make<bool>();
    command.flag("--overwrite", overwrite, "Let artifacts replace files in that folder");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const RunResult run = TRY(engine.call(api::ShowRun{id, tenant}));
        if (!run.status)
            return refuse("the run {} has not finished", id);
        return TRY(deliverAndTell(engine.home(), run, folder, overwrite)) ? 0 : 1;
    });
}

} // namespace mayfly::cli
