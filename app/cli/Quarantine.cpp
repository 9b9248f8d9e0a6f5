#include "cli/Commands.h"
#include "cli/Output.h"
#include "records/Summary.h"

namespace mayfly::cli {
namespace {

constexpr const char* idHelp = "The run, or the sandbox";

std::string describe(const Quarantine& entry)
{
    std::string text = fmt::format("{}, sandbox {}, as of {} UTC\n", entry.runId.value_or("No run"),
                                   entry.sandboxId, shortTime(entry.since));
    for (const ResourceCheck& survivor : entry.survivors)
        text += fmt::format("  {}\n", inWords(survivor));
    return entry.survivors.empty() ? text + fmt::format("  {}\n", entry.reason) : text;
}

void addListQuarantine(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<Quarantine> all = TRY(engine.call(api::ListQuarantine{}));
        if (asJson)
            return printJson(all);
        std::string text;
        for (const Quarantine& entry : all)
            text += describe(entry) + "\n";
        return printLines(
            all.empty()
                ? "Nothing is in quarantine."
                : text +
                      "New runs are refused. End what holds these, then run `mayfly quarantine retry ID`.");
    });
}

void addRetry(Command command)
{
    const auto& id = command.required("ID", idHelp);
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(engine.call(api::RetryQuarantine{id}));
        return printLines("Absence is now proven and logged. The run's own record stays CLEANUP_FAILED.");
    });
}

void addRelease(Command command)
{
    const auto& id = command.required("ID", idHelp);
    const auto& reason = command.required("--reason TEXT", "Kept in the evidence log");
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(engine.call(api::ReleaseQuarantine{id, reason}));
        return printLines("Released without proof, and logged. The run's own record stays CLEANUP_FAILED.");
    });
}

} // namespace

void addQuarantine(Command parent)
{
    const Command quarantine =
        parent.subcommand("quarantine", "Deal with sandboxes whose cleanup is not proven");
    addListQuarantine(quarantine.subcommand("list", "Show what survives, and why"));
    addRetry(quarantine.subcommand("retry", "Clean and verify again"));
    addRelease(quarantine.subcommand("release", "Let runs in again without proof"));
}

} // namespace mayfly::cli
