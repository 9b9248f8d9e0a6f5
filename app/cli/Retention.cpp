#include "base/Quantity.h"
#include "cli/Commands.h"
#include "cli/Output.h"
#include "trust/KeyFolder.h"

namespace mayfly::cli {
namespace {

std::string runsInWords(int64_t count)
{
    return count == 1 ? "1 run" : fmt::format("{} runs", count);
}

std::string expiryInWords(const retention::Plan& plan)
{
    return fmt::format("the output, artifacts and kept files of {} ({})", runsInWords(std::ssize(plan.runs)),
                       sizeInWords(plan.freedBytes()));
}

Result<retention::Outlook> outlookOf(const Home& home, const retention::Amendment& amend = {})
{
    TRY(checkInitialised(home));
    return retention::outlook(home.evidence(), TRY(KeyFolder(home.keys()).publicKey(KeyRole::Log)), amend);
}

Result<int> applyAndTell(const EngineClient& engine, bool asJson)
{
    const retention::Plan done = TRY(engine.call(api::ApplyRetention{}));
    TRY(asJson
            ? printJson(done)
            : printLines(done.runs.empty() ? "Nothing is due to expire."
                                           : fmt::format("Removed {}, and logged it.", expiryInWords(done))));
    for (const std::string& problem : done.problems)
        say("not expired: " + problem);
    return done.problems.empty() ? 0 : 1;
}

Result<int> printOutlook(const retention::Outlook& outlook)
{
    const auto& [rule, plan] = outlook;
    for (const std::string& problem : plan.problems)
        say("cannot expire: " + problem);
    return printTable(
        {{"Maximum age", rule.maxAgeSeconds ? durationInWords(Seconds(*rule.maxAgeSeconds)) : "off"},
         {"Maximum size", rule.maxBytes ? exactSizeInWords(*rule.maxBytes) : "off"},
         {"Kept", sizeInWords(plan.keptBytes)},
         {"On hold", fmt::format("{} ({})", runsInWords(plan.heldRuns), sizeInWords(plan.heldBytes))},
         {"Due to expire", plan.runs.empty() ? "nothing" : expiryInWords(plan)}});
}

void addShowRetention(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const retention::Outlook outlook = TRY(outlookOf(engine.home()));
        return asJson ? printJson(outlook) : printOutlook(outlook);
    });
}

void addSetRetention(Command command)
{
    struct Options {
        std::optional<std::string> maxAge;
        std::optional<std::string> maxSize;
        bool yes = false;
    };
    auto& options = command.make<Options>();
    command.option("--max-age AGE", options.maxAge, "Such as 30d or 12h, or off");
    command.option("--max-size SIZE", options.maxSize, "Such as 20GiB, or off. Held runs do not count");
    command.flag("--yes", options.yes, "Go ahead even if this expires runs at once");
    command.does([&](const EngineClient& engine) -> Result<int> {
        if (!options.maxAge && !options.maxSize)
            return refuse("give --max-age, --max-size or both");
        const auto given =
            TRY(retention::Rule::parse(options.maxAge.value_or(""), options.maxSize.value_or("")));
        const retention::Outlook outlook = TRY(outlookOf(engine.home(), [&](const retention::Rule& current) {
            return retention::Rule{options.maxAge ? given.maxAgeSeconds : current.maxAgeSeconds,
                                   options.maxSize ? given.maxBytes : current.maxBytes};
        }));
        if (!outlook.plan.runs.empty() && !options.yes)
            return refuse("this would remove {} for good", expiryInWords(outlook.plan))
                .withCure("Nothing was changed. Add --yes to go ahead.");
        TRY(engine.call(api::SetRetention{outlook.rule}));
        return outlook.plan.runs.empty() ? printOutlook(outlook) : applyAndTell(engine, false);
    });
}

void addApplyRetention(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) { return applyAndTell(engine, asJson); });
}

void addHoldChange(Command command, bool held)
{
    auto& change = command.make<retention::HoldChange>() = {.held = held};
    command.required("ID", change.runIds, "One or more runs");
    command.option("--reason TEXT", change.reason, "Kept in the evidence log, with your account's name");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<Error> refusals = TRY(engine.call(api::ChangeHolds{change}));
        for (const Error& refusal : refusals)
            say(refusal);
        if (const int64_t changed = std::ssize(change.runIds) - std::ssize(refusals); changed > 0)
            TRY(printLines(fmt::format(fmt::runtime(change.held ? "Put {} on hold." : "Took {} off hold."),
                                       runsInWords(changed))));
        return refusals.empty() ? 0 : 1;
    });
}

} // namespace

void addRetention(Command parent)
{
    const Command retention =
        parent.subcommand("retention", "Choose how long output, artifacts and kept files stay");
    addShowRetention(retention.subcommand("show", "The limits, what is kept, and what is due to expire"));
    addSetRetention(retention.subcommand("set", "Change a limit"));
    addApplyRetention(retention.subcommand("apply", "Expire what is due, now"));
    addHoldChange(retention.subcommand("hold", "Exempt runs from expiry; `mayfly runs is:held` lists them"),
                  true);
    addHoldChange(retention.subcommand("release", "Take runs off hold"), false);
}

} // namespace mayfly::cli
