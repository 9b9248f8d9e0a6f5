#include "evidence/Retention.h"

#include "base/Quantity.h"
#include "evidence/Blobs.h"
#include "evidence/Listing.h"
#include "evidence/Query.h"
#include "evidence/Replay.h"
#include "evidence/RunIndex.h"
#include "evidence/TableAudit.h"

#include <thread>

namespace mayfly::retention {
namespace {

constexpr size_t longestReason = 4096;

struct RuleChange {
    Rule rule;
    std::string by;
    MAYFLY_FIELDS(rule, by)
};

bool meansNoLimit(std::string_view words)
{
    return contains(std::array{"", "off", "none"}, lowerCase(trimmed(words)));
}

Result<runs::Record> provenRun(Db& db, const PublicKey& logKey, const std::string& id)
{
    const auto number = runs::numberOf(db, id);
    if (!number)
        return refuse("there is no run {}", id).withCure("`mayfly runs` lists them.");
    const runs::Search all;
    runs::Listed row = runs::RowReader(db, logKey, all).numbered(*number);
    if (row.unverified)
        return refuse("the run {} is unverified: {}", id, *row.unverified);
    if (!row.record.result.status)
        return refuse("the run {} is still live", id).withCure("Wait until it has ended.");
    return std::move(row.record);
}

void decide(Db& db, const RunResult& run, std::string_view kind, const log::Note& note)
{
    const int64_t finalPosition = runs::finalPosition(db, run.id).value();
    const runs::Record before = runs::index::storedRecord(db, run, finalPosition);
    log::append(db, kind, run.id, note);
    runs::index::revise(db, runs::numberOf(db, run.id).value(), before,
                        runs::index::storedRecord(db, run, finalPosition));
}

/// A hold is lost with its entry, and shared bytes with a row that says who uses them. Only the whole log
/// shows either.
Status checkSafeToExpire(Db& db, const PublicKey& logKey, const std::stop_token& stop)
{
    std::optional<int64_t> lastRule;
    TRY(log::checkWhole(db, logKey, stop, [&](const log::Entry& entry) -> Status {
        if (entry.kind == ruleEntry)
            lastRule = entry.position;
        if (entry.kind != runs::finalEntry)
            return {};
        const auto run = TRY(json::decode<RunResult>(entry.data.text));
        const bool expired = log::hasLaterEntry(db, run.id, entry.position, runs::expiredEntry);
        return TableAudit::checkContentUses(db, run, expired).during("the run " + run.id);
    }));
    if (lastRule != rulePosition(db))
        return refuse("the rule of retention is not the one that was logged last");
    return {};
}

Result<Plan> safePlan(Db& db, const PublicKey& logKey, const Rule& rule, const Occasion& occasion)
{
    Plan intended = TRY(plan(db, logKey, rule, occasion));
    if (intended.runs.empty())
        return intended;
    if (const Status safe = checkSafeToExpire(db, logKey, occasion.stop); !safe) {
        intended.runs.clear();
        if (!occasion.stop.stop_requested())
            intended.problems.push_back("every run that is due, since " + safe.error().message);
    }
    return intended;
}

/// A commit for each, so that live runs never wait long, and one item's refusal stops no other.
template <class Item, class Work>
Result<std::vector<Error>> writeEach(Store& store, const std::vector<Item>& items,
                                     const std::stop_token& stop, Work work)
{
    std::vector<Error> refusals;
    for (auto item = items.begin(); item != items.end() && !stop.stop_requested(); ++item) {
        const Status done = store.write([&](Db& db) { return work(db, *item); });
        if (!done && !done.error().refusal)
            return Failure(done.error());
        if (!done)
            refusals.push_back(done.error());
        std::this_thread::sleep_for(100us); // or this thread would take the store's lock straight back
    }
    return refusals;
}

} // namespace

Result<Rule> Rule::parse(std::string_view maxAge, std::string_view maxSize)
{
    Rule rule{.maxBytes = parseSize(maxSize)};
    if (const auto age = parseDuration(maxAge))
        rule.maxAgeSeconds = age->count();
    if (!rule.maxAgeSeconds && !meansNoLimit(maxAge))
        return refuse("\"{}\" is not an age", maxAge).withCure("Write it as 30 days, 12h or 1 year.");
    if (!rule.maxBytes && !meansNoLimit(maxSize))
        return refuse("\"{}\" is not a size", maxSize).withCure("Write it as 500 MiB or 20G.");
    TRY(rule.validate());
    return rule;
}

Status Rule::validate() const
{
    // To some programs zero means no limit, and here it would remove everything.
    if (maxAgeSeconds.value_or(1) < 1 || maxBytes.value_or(1) < 1)
        return refuse("a limit must be more than zero").withCure("For no limit, write off.");
    return {};
}

std::optional<int64_t> rulePosition(Db& db)
{
    Query query(db, "SELECT position FROM retention");
    return query.nextRow() ? std::optional(query.integer(0)) : std::nullopt;
}

Result<Rule> currentRule(Db& db, const PublicKey& logKey)
{
    const auto position = rulePosition(db);
    if (!position)
        return Rule();
    const log::Entry entry = TRY(log::provenEntry(db, *position, TRY(log::checkedHead(db, logKey))));
    if (entry.kind != ruleEntry)
        return refuse("the table of retention has been altered: it leads to no rule");
    return TRY(json::decode<RuleChange>(entry.data.text)).rule;
}

Status setRule(Db& db, const Rule& rule, const std::string& by)
{
    TRY(rule.validate());
    Query(db, "REPLACE INTO retention VALUES (1, ?)",
          log::append(db, ruleEntry, std::nullopt, RuleChange{rule, by}))
        .run();
    return {};
}

Result<std::vector<Error>> changeHolds(Store& store, const PublicKey& logKey, const HoldChange& change,
                                       const std::string& by)
{
    if (change.held && trimmed(change.reason).empty())
        return refuse("a hold needs a reason");
    if (change.reason.size() > longestReason || !isUtf8(change.reason))
        return refuse("a reason must be UTF-8 text of up to {} bytes", longestReason);
    return writeEach(store, change.runIds, {}, [&](Db& db, const std::string& id) -> Status {
        const runs::Record run = TRY(provenRun(db, logKey, id));
        if (!change.held && !run.fate.hold)
            return refuse("the run {} is not on hold", id);
        TRY(checkNotExpired(db, run.result));
        decide(db, run.result, change.held ? runs::heldEntry : runs::unheldEntry,
               {{"by", by}, {"reason", change.reason}});
        return {};
    });
}

Result<Plan> apply(Store& store, const PublicKey& logKey, const std::string& by, const Occasion& occasion)
{
    const Rule rule = TRY(store.read<Rule>([&](Db& db) { return currentRule(db, logKey); }));
    if (rule.isOff())
        return Plan();
    Plan done = TRY(store.read<Plan>([&](Db& db) { return safePlan(db, logKey, rule, occasion); }));
    const auto expire = [&](Db& db, const Due& due) -> Status {
        const runs::Record run = TRY(provenRun(db, logKey, due.id));
        // Any of these may have changed since the plan was made.
        if (run.fate.hold || run.fate.expiry || !haveSameFields(TRY(currentRule(db, logKey)), rule))
            return {};
        const std::vector<std::string> content = runs::contentOf(run.result);
        // Expiry would explain away bytes that someone has removed or changed.
        for (const std::string& sha256 : content)
            TRY(blobs::stream(db, sha256, [](std::string_view) {
                    return Status();
                }).during("the run " + due.id));
        decide(db, run.result, runs::expiredEntry, {{"by", by}, {"reason", due.reason}});
        blobs::dropContent(db, due.id, content);
        done.runs.push_back(due);
        return {};
    };
    for (const Error& problem : TRY(writeEach(store, std::exchange(done.runs, {}), occasion.stop, expire)))
        done.problems.push_back(problem.message);
    TRY(store.shrink());
    return done;
}

Status checkNotExpired(Db& db, const RunResult& run)
{
    const int64_t finalPosition = runs::finalPosition(db, run.id).value_or(INT64_MAX);
    if (const auto expiry =
            runs::index::storedRecord(db, run, finalPosition, runs::Record::Depth::WithoutFiles).fate.expiry)
        return refuse("the output and artifacts of {} expired on {} ({})", run.id, expiry->at.substr(0, 10),
                      expiry->reason)
            .withCure("Their digests are kept.");
    return {};
}

Status adoptContent(Db& db)
{
    const auto note = [&](const std::string& sha256, const std::string& runId) {
        Query(db, "INSERT OR IGNORE INTO blob_uses VALUES (?, ?)", sha256, runId).run();
    };
    TRY(runs::index::forEachFinalEntry(db, [&](int64_t, const Result<RunResult>& run) {
        if (!run)
            return true;
        for (const std::string& sha256 : runs::contentOf(*run))
            note(sha256, run->id);
        // A tool can write the very bytes of a record, which must stay all the same.
        const auto manifest =
            runs::Record::of(*run, {}, db, runs::Record::Depth::WithoutFiles).manifest.value_or(Manifest());
        for (const std::string& sha256 :
             {run->policy.value_or(PolicyRef()).sha256, run->manifestSha256.value_or(""),
              run->isolationSha256.value_or(""), run->egressSha256.value_or(""), manifest.filesSha256,
              manifest.commandSha256})
            note(sha256, "");
        return true;
    }));
    for (const std::string& id : runs::unfinished(db)) {
        for (const std::string& sha256 : runs::contentOf(
                 json::decode<RunResult>(runs::liveResult(db, id).value_or("")).value_or(RunResult())))
            note(sha256, id);
    }
    db.exec("DELETE FROM blob_uses WHERE sha256 IN "
            "(SELECT sha256 FROM blob_uses WHERE run_id = '' UNION SELECT sha256 FROM policy_versions)");
    return {};
}

} // namespace mayfly::retention
