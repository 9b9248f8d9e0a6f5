#include "cli/Commands.h"
#include "cli/Output.h"
#include "evidence/SavedFilters.h"

namespace mayfly::cli {
namespace {

void addListFilters(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const auto all = TRY(runs::SavedFilters(engine.home()).all());
        if (asJson)
            return printJson(all);
        std::vector<Row> rows{{"NAME", "FILTER"}};
        for (const auto& [name, filter] : all)
            rows.push_back({name, filter});
        return all.empty()
                   ? printLines("No saved filters. Try `mayfly filter save trouble not outcome:pass`.")
                   : printTable(rows);
    });
}

void addSaveFilter(Command command)
{
    const auto& name = command.required("NAME", "Replaces a filter of this name");
    command.does([&name, filter = filterArgument(command)](const EngineClient& engine) -> Result<int> {
        TRY(runs::SavedFilters(engine.home()).save(name, filter()));
        return printLines("Saved, for `mayfly runs --saved NAME` and for the console.");
    });
}

void addRemoveFilter(Command command)
{
    const auto& name = command.required("NAME", "From `mayfly filter list`");
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(runs::SavedFilters(engine.home()).remove(name));
        return 0;
    });
}

} // namespace

std::function<std::string()> filterArgument(Command command)
{
    auto& words = command.make<std::vector<std::string>>();
    command.repeatable("FILTER", words,
                       "Words to look for, and FIELD:VALUE conditions. A run must meet them all");
    std::string help = "Fields:\n";
    for (const auto& [name, meaning] : runs::fieldMeanings())
        help += fmt::format("  {:<11}{}\n", name + ":", meaning);
    const auto& trailing =
        command.trailingWords(help + "\n`not` leaves runs out, commas give alternatives, * stands for any "
                                     "text, and \"quotes\" keep spaces:\n"
                                     "  status:failed,timed_out not tenant:ci 'tool:*.py' after:7d\n"
                                     "A minus sign is short for `not`, and goes after --.",
                              "words that begin with a minus sign go after --");
    return [&] { return std::string(trimmed(join(words, " ") + " " + join(trailing, " "))); };
}

void addFilter(Command parent)
{
    const Command filter = parent.subcommand("filter", "Save filters for `mayfly runs` and the console");
    addListFilters(filter.subcommand("list", "Show the saved filters"));
    addSaveFilter(filter.subcommand("save", "Save a filter under a name"));
    addRemoveFilter(filter.subcommand("remove", "Forget a saved filter"));
}

} // namespace mayfly::cli
