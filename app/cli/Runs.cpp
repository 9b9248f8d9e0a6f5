#include "cli/Commands.h"
#include "cli/Output.h"

namespace mayfly::cli {
namespace {

Result<std::vector<RunResult>> fetch(const EngineClient& engine, const std::optional<std::string>& tenant,
                                     int64_t limit)
{
    const int64_t pageSize = runs::Filter().most;
    std::vector<RunResult> all;
    for (runs::Filter filter{tenant}; (filter.most = std::min(pageSize, limit - std::ssize(all))) > 0;
         filter.before = all.back().id) {
        std::vector<RunResult> page = TRY(engine.call(api::ListRuns{filter}));
        if (page.empty())
            break;
        std::move(page.begin(), page.end(), std::back_inserter(all));
    }
    return all;
}

Row rowOf(const RunResult& run)
{
    return {run.id,
            shortTime(run.states.at(0).at),
            std::string(nameOf(run.status.value_or(run.state))),
            run.exitCode ? std::to_string(*run.exitCode) : "-",
            !run.status          ? "-"
            : run.cleanup.absent ? "proven"
                                 : "NOT PROVEN",
            run.tenant,
            run.policy ? run.policy->name : "-",
            run.tool};
}

} // namespace

void addRuns(Command parent)
{
    const Command command = parent.subcommand("runs", "List runs, newest first, live ones included");
    const auto& tenant = tenantOption(command);
    auto& limit = command.make<int64_t>() = INT64_MAX;
    command.option("--limit N", limit, "Only the newest N");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<RunResult> all = TRY(fetch(engine, tenant, limit));
        if (asJson)
            return printJson(all);
        std::vector<Row> rows{
            {"ID", "RECEIVED (UTC)", "STATUS", "EXIT", "CLEANUP", "TENANT", "POLICY", "TOOL"}};
        std::ranges::transform(all, std::back_inserter(rows), rowOf);
        return all.empty() ? printLines("No runs yet. Try `mayfly run SCRIPT`.") : printTable(rows);
    });
}

} // namespace mayfly::cli
