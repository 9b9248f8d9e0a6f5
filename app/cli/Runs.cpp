#include "cli/Commands.h"
#include "cli/Output.h"
#include "cli/RunListing.h"
#include "evidence/SavedFilters.h"
#include "records/Summary.h"

namespace mayfly::cli {
namespace {

constexpr size_t rowsAtOnce = 500;

Status forEachRow(RunListing& listing, const runs::Filter& filter, const runs::Search& search,
                  const std::function<void(const runs::Listed&)>& visit)
{
    int64_t wanted = filter.most;
    for (std::span keys(listing.hits.keys); wanted > 0 && !keys.empty();) {
        const size_t count = std::min({keys.size(), rowsAtOnce, static_cast<size_t>(wanted)});
        for (const runs::Listed& row : TRY(listing.catalogue->read(search, keys.first(count)))) {
            const RunResult& run = row.record.result;
            const bool isAnothers = filter.tenant && run.tenant != filter.tenant;
            if (row.unverified && std::exchange(listing.sound, false))
                say(Error{fmt::format("{} is unverified: {}", isAnothers || run.id.empty() ? "a run" : run.id,
                                      *row.unverified),
                          "`mayfly evidence verify` says more."});
            if (!isAnothers) {
                visit(row);
                --wanted;
            }
        }
        keys = keys.subspan(count);
    }
    return {};
}

std::string_view gravestInWords(const RunResult& run)
{
    const std::optional<Concern> gravest = gravestOf(run);
    return gravest ? nameOf(*gravest) : run.findings ? "none" : "-";
}

Row rowOf(const runs::Listed& listed)
{
    const RunResult& run = listed.record.result;
    const runs::Fate& fate = listed.record.fate;
    const std::string mark = listed.unverified ? " (UNVERIFIED)"
                             : fate.hold       ? " (held)"
                             : fate.expiry     ? " (expired)"
                                               : "";
    if (run.states.empty())
        return {run.id.empty() ? "?" : run.id, "?", "?" + mark, "?", "?", "?", "?", "?", "?"};
    return {run.id,
            shortTime(run.states.front().at),
            std::string(nameOf(run.status.value_or(run.state))) + mark,
            run.exitCode ? std::to_string(*run.exitCode) : "-",
            std::string(gravestInWords(run)),
            !run.status          ? "-"
            : run.cleanup.absent ? "proven"
                                 : "NOT PROVEN",
            run.tenant,
            run.policy ? run.policy->name : "-",
            run.tool};
}

/// A result, with more members only where there is more to say.
void writeListed(json::Writer to, const runs::Listed& listed)
{
    json::write(to, listed.record.result);
    if (listed.record.fate.hold)
        json::write(to.member("hold"), listed.record.fate.hold);
    if (listed.record.fate.expiry)
        json::write(to.member("expiry"), listed.record.fate.expiry);
    if (listed.unverified)
        json::write(to.member("unverified"), printable(*listed.unverified));
}

Result<int> printRuns(const Home& home, const runs::Filter& filter, const runs::Search& search, bool asJson)
{
    RunListing listing = TRY(findRuns(home, search));
    if (asJson) {
        Status read;
        const std::string text = json::Writer::document(json::Style::Readable, [&](json::Writer all) {
            all.makeArray();
            read = forEachRow(listing, filter, search,
                              [&](const runs::Listed& row) { writeListed(all.append(), row); });
        });
        TRY(read);
        TRY(printJsonText(text));
    } else {
        std::vector<Row> rows{
            {"ID", "RECEIVED (UTC)", "STATUS", "EXIT", "FINDINGS", "CLEANUP", "TENANT", "POLICY", "TOOL"}};
        TRY(forEachRow(listing, filter, search,
                       [&](const runs::Listed& row) { rows.push_back(rowOf(row)); }));
        const bool isNew = listing.sound && search.conditions.empty();
        TRY(rows.size() > 1
                ? printTable(rows)
                : printLines(isNew ? "No runs yet. Try `mayfly run SCRIPT`." : "No run matches."));
    }
    return listing.sound ? 0 : 1;
}

} // namespace

void addRuns(Command parent)
{
    const Command command = parent.subcommand("runs", "List or find runs, newest first, live ones included");
    const auto& tenant = tenantOption(command);
    auto& saved = command.make<std::optional<std::string>>();
    command.option("--saved NAME", saved, "Only those that match this saved filter");
    auto& limit = command.make<int64_t>() = INT64_MAX;
    command.option("--limit N", limit, "Only the newest N");
    const auto& asJson = command.jsonFlag();
    command.does([&, words = filterArgument(command)](const EngineClient& engine) -> Result<int> {
        runs::Filter filter{.tenant = tenant, .most = limit, .query = words()};
        if (saved)
            filter.query += " " + TRY(runs::SavedFilters(engine.home()).named(*saved));
        const runs::Search search = TRY(filter.search());
        TRY(checkInitialised(engine.home()));
        // An engine first finishes the runs that a crash left live.
        const auto status = engine.call(api::GetStatus{});
        if (!status)
            say(status.error());
        const int listed = TRY(printRuns(engine.home(), filter, search, asJson));
        return status ? listed : 1;
    });
}

} // namespace mayfly::cli
