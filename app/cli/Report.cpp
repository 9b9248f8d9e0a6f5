#include "report/Report.h"

#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/Output.h"
#include "cli/RunListing.h"
#include "evidence/SavedFilters.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

struct ReportOptions {
    std::vector<std::string> ids;
    std::optional<std::string> filter;
    std::optional<std::string> saved;
    bool all = false;
    std::optional<std::string> format;
    std::optional<std::string> file;
};

Result<report::Format> formatFrom(const ReportOptions& options)
{
    using report::Format;
    const std::string extension = lowerCase(Path(options.file.value_or("")).extension().native());
    for (const Format format : {Format::Html, Format::Csv, Format::JsonLines, Format::Aidefend}) {
        if (options.format ? lowerCase(*options.format) == nameOf(format) : extension == extensionOf(format))
            return format;
    }
    if (options.format)
        return refuse("--format takes html, csv, jsonl or aidefend, not {}", *options.format);
    if (!extension.empty() && extension != ".htm")
        return refuse("the name {} does not say which format is wanted", *options.file)
            .withCure("Add --format.");
    return Format::Html;
}

/// An id that was mistyped is the user's mistake, and no sign of damage.
Result<std::vector<std::string>> knownOnce(const Home& home, const std::vector<std::string>& typed)
{
    std::vector<std::string> ids;
    for (const std::string& id : typed) {
        if (contains(ids, id))
            continue;
        TRY(readDossier(home, id));
        ids.push_back(id);
    }
    return ids;
}

Result<report::Tally> deliver(const report::Order& order, const std::optional<std::string>& file)
{
    if (!file)
        return report::write(order, STDOUT_FILENO);
    std::stop_source interrupted;
    const InterruptHandler interrupts([&] { interrupted.request_stop(); });
    return report::save(order, *file, {.stop = interrupted.get_token()});
}

Result<int> makeReport(const Home& home, const ReportOptions& options)
{
    if (options.ids.empty() != (options.filter || options.saved || options.all))
        return refuse("name the runs by their ids, or else choose them with --filter or --all");
    report::Order order{.format = TRY(formatFrom(options)),
                        .read = std::bind_front(readDossier, home),
                        .filter = options.filter.value_or("")};
    TRY(checkInitialised(home));
    if (options.saved)
        order.filter = trimmed(order.filter + " " + TRY(runs::SavedFilters(home).named(*options.saved)));
    RunListing listing;
    if (options.ids.empty())
        listing = TRY(findRuns(home, TRY(runs::Search::of(order.filter))));
    order.ids =
        TRY(listing.catalogue ? listing.catalogue->idsOf(listing.hits.keys) : knownOnce(home, options.ids));
    order.damage = listing.damage;

    const report::Tally tally = TRY(deliver(order, options.file));
    if (options.file || tally.runs == 0)
        say(fmt::format("Runs reported: {}.", tally.runs));
    if (tally.unverified > 0)
        say(fmt::format("Runs that are UNVERIFIED, and marked so: {}.", tally.unverified));
    return tally.unverified == 0 && listing.sound ? 0 : 1;
}

} // namespace

void addReport(Command parent)
{
    const Command command =
        parent.subcommand("report", "Verify runs and write them up as HTML, CSV or JSON Lines");
    auto& options = command.make<ReportOptions>();
    command.repeatable("ID", options.ids, "The runs");
    command.option("--filter TEXT", options.filter, "All runs that match, as for `mayfly runs`");
    command.option("--saved NAME", options.saved, "All runs that match this saved filter");
    command.flag("--all", options.all, "Every run");
    command.option("--format NAME", options.format,
                   "html, csv, jsonl or aidefend; otherwise by the file's name, or html");
    command.option("--to FILE", options.file, "Receives the report, instead of stdout");
    command.does([&](const EngineClient& engine) { return makeReport(engine.home(), options); });
}

} // namespace mayfly::cli
