#include "GeneratedStore.h"
#include "base/Quantity.h"
#include "evidence/RunIndex.h"
#include "evidence/SavedFilters.h"

#include <random>

namespace mayfly {
namespace {

WallTime wallTime(std::string_view text)
{
    return parseTimestamp(text).value();
}

TEST(Quantities, ReadAsPeopleWriteThem)
{
    EXPECT_EQ(parseDuration("90s"), 90s);
    EXPECT_EQ(parseDuration(" 1.5 Hours "), 90min);
    EXPECT_EQ(parseSize("1.5GiB"), 1536 * mib);
    EXPECT_EQ(parseSize("2 gb"), 2'000'000'000);
    for (const char* text :
         {"", "30", "d", "-1d", "1e3d", "inf d", "nan d", "3 months", "99999999999999999999y"})
        EXPECT_EQ(parseDuration(text), std::nullopt) << text;
    for (const int64_t amount : {int64_t{1}, int64_t{1000}, int64_t{129'600}, 1536 * mib, gib + 1}) {
        EXPECT_EQ(parseSize(exactSizeInWords(amount)), amount);
        EXPECT_EQ(parseDuration(durationInWords(Seconds(amount))), Seconds(amount));
    }
}

TEST(Filters, AMistakeHasAPlaceAndASuggestion)
{
    const std::vector<std::array<std::string, 2>> mistakes{
        {"tool:é statsu:failed", "character 8, `statsu`: there is no such field. Did you mean status?"},
        {"status:failed,timeout",
         "character 15, `timeout`: status: does not have this value. Did you mean timed_out?"},
        {"outcome:good", "Choose from pass, fail, error."},
        {"status: failed", "`status:`: a value is missing"},
        {"tool:\"my tool", "character 6, `\"my tool`: the quote is not closed"},
        {"hash:xyz", "not a SHA-256 digest"},
        {"hash:d41d8cd98f00b204e9800998ecf8427e", "MD5"},
        {"after:2030-02-30", "not a time"},
        {"a OR b", "alternatives with commas"},
        {"a -", "nothing follows"},
        {std::string(20'000, 'x'), "up to 16 KiB"}};
    for (const auto& [filter, words] : mistakes)
        EXPECT_TRUE(refused(runs::Search::of(filter), words));
}

TEST(Filters, APeriodReplacesTheOneBefore)
{
    const runs::Period period{runs::unixTime(wallTime("2030-01-31")),
                              runs::unixTime(wallTime("2030-01-31T14:30:00Z"))};
    const std::string filter = runs::withPeriod("after:7d not tool:\"a b\" on:today", period);
    EXPECT_EQ(filter, "not tool:\"a b\" after:2030-01-31 before:2030-01-31T14:30");
    EXPECT_EQ(must(runs::Search::of(filter)).bounds().until, period.until);
}

class Searching : public GeneratedStore {
protected:
    void addThree()
    {
        first = add({.tool = "a.py",
                     .script = "first",
                     .task = "Ticket 7",
                     .received = wallTime("2020-01-31T23:59:59Z"),
                     .inputs = {{"data.csv", "an input"}}});
        add({.tool = "b.sh",
             .tenant = "ci",
             .policy = "nightly",
             .status = RunState::TimedOut,
             .received = wallTime("2020-02-01"),
             .output = "an output",
             .artifacts = {{"out/loot.txt", "an artifact"}}});
        add({.tool = "c.py", .status = RunState::Rejected});
    }

    [[nodiscard]] Status indexCheck() const
    {
        return readStore(home.evidence(), [](Db& db) -> Status {
            TRY(runs::index::checkHidesNothing(db));
            return {};
        });
    }

    RunResult first;
};

TEST_F(Searching, EachFieldFindsItsRuns)
{
    addThree();
    const std::vector<std::array<std::string, 2>> searches{
        {"", "c.py b.sh a.py"},
        {"status:Timed-Out", "b.sh"},
        {"STATUS:succeeded,rejected", "c.py a.py"},
        {"outcome:pass and exit:0", "a.py"},
        {"-tenant:ci !outcome:fail", "a.py"},
        {"not policy:nightly", "c.py a.py"},
        {"policy:triage@1", "a.py"},
        {"policy:triage@2", ""},
        {"policy:" + first.policy->sha256, "a.py"},
        {"image:" + *first.image, "b.sh a.py"},
        {"signer:" + keys.authoring.first().id().substr(0, 8), "b.sh a.py"},
        {"task:\u201cticket 7\u201d\u00a0", "a.py"},
        {"tool:*.py", "c.py a.py"},
        {"tool:a", ""},
        {"tool:\"*.py\"", ""},
        {"tool:" + sha256Hex("first"), "a.py"},
        {"hash:" + sha256Hex("first"), "a.py"},
        {"hash:sha256:" + sha256Hex("an input"), "a.py"},
        {"hash:" + sha256Hex("an output").substr(0, 12) + "\u2026", "b.sh"},
        {sha256Hex("an artifact"), "b.sh"},
        {"sha256:" + sha256Hex("an artifact"), "b.sh"},
        {"file:loot.txt,data.*", "b.sh a.py"},
        {"id:" + first.id.substr(0, 14), "a.py"},
        {"LOOT", "b.sh"},
        {"\"not allow\"", "c.py"},
        {"\"' OR 1=1 --\" %", ""},
        {"on:2020-01-31", "a.py"},
        {"after:2020-02-01 before:1h", "b.sh"},
        {"before:2020-02-01T01:00:00+01:00", "a.py"},
        {"after:\"2020-01-31 23:59\" not after:yesterday", "b.sh a.py"}};
    for (const auto& [filter, tools] : searches)
        EXPECT_EQ(toolsFound(filter), tools) << filter;
    EXPECT_EQ(auditProblem(), "");
}

TEST_F(Searching, AnyNameCanBeAskedFor)
{
    for (const char* name : {"two words", "a\"b", "back\\slash", "a,b", "*", "\u201cx\u201d", "-x"}) {
        add({.tool = name, .status = RunState::Rejected});
        EXPECT_EQ(toolsFound(runs::condition("tool", name)), name);
    }
}

TEST_F(Searching, TheIndexAgreesWithLookingAtEveryRun)
{
    const auto start = runs::unixTime(wallTime("2020-01-01"));
    std::mt19937 random(20200101);
    const auto anyTime = [&] { return start + static_cast<int64_t>(random() % 300'000); };
    std::vector<Sketch> sketches;
    sketches.reserve(150);
    for (int number = 0; number < 150; ++number) // in no order of time, as after the clock was set back
        sketches.push_back(Sketch::varied(number, WallTime(Seconds(anyTime()))));
    std::vector<runs::Listed> all;
    for (const RunResult& run : must(generator->add(sketches)))
        all.push_back({{run}});
    const auto scanned = runs::catalogueOf(all);
    const auto indexed = runs::indexedCatalogue(home.evidence(), keys.log);
    const auto summary = [](const runs::Catalogue& catalogue, const runs::Search& search) {
        const runs::Hits hits = must(catalogue.find(search, {}));
        Strings facts = must(catalogue.idsOf(hits.keys));
        std::sort(facts.begin(), facts.end());
        for (const runs::Histogram::Bar& bar : hits.histogram.bars)
            facts.push_back(fmt::format("{}/{} of {}", bar.notPassed, bar.runs, hits.total));
        return facts;
    };
    const Strings words{"",    "status:succeeded", "-tenant:local", "tool:*.py,s*", "task:ticket-1*",
                        "-an", "outcome:fail"};
    for (int round = 0; round < 60; ++round) {
        std::string filter = words[random() % words.size()] + " " + words[random() % words.size()];
        if (round % 2 == 0)
            filter = runs::withPeriod(filter, runs::Period{anyTime(), anyTime() + 100'000});
        const runs::Search search = must(runs::Search::of(filter));
        ASSERT_EQ(summary(*indexed, search), summary(*scanned, search)) << filter;
    }
}

TEST_F(Searching, ALiveRunIsFoundByTheStateThatIsLogged)
{
    const RunResult live{.id = "run-live",
                         .tenant = "local",
                         .tool = "live.py",
                         .states = {{RunState::Received, timestamp()}}};
    must(generator->store().write([&](Db& db) { return runs::save(db, live, 0); }));
    add({});
    EXPECT_EQ(toolsFound("is:live status:received after:1h"), "live.py");
    EXPECT_EQ(toolsFound("not tool:live.py"), "report.py");
    tamper("UPDATE runs SET live_result = replace(live_result, 'RECEIVED', 'RUNNING')");
    EXPECT_EQ(toolsFound("status:running"), "live.py?");
}

TEST_F(Searching, AnEditedIndexNeverGoesUnnoticed)
{
    // The edit, a filter that it affects, and what that lists.
    const std::vector<std::array<std::string, 3>> edits{
        {"UPDATE run_terms SET members = 14 WHERE value = 'succeeded'", "status:succeeded",
         "c.py? b.sh? a.py"},
        {"DELETE FROM run_terms WHERE value = 'ci'", "not tenant:ci", "c.py b.sh? a.py"},
        {"DELETE FROM run_terms WHERE value = 'timed_out'", "status:timed_out", ""},
        {"UPDATE run_terms SET value = '0000086400' WHERE value = '1580428800'", "before:2000-01-01",
         "a.py?"},
        {"UPDATE runs SET tenant = 'x' WHERE number = 2", "", "c.py b.sh? a.py"},
        {"UPDATE runs SET final_position = (SELECT min(final_position) FROM runs)", "", "a.py? a.py? a.py"},
        {"DELETE FROM runs WHERE number = 2", "", "c.py ? a.py"},
        {"DELETE FROM runs WHERE number = 3", "", "b.sh a.py"}};
    addThree();
    tamper(
        "CREATE TABLE good_runs AS SELECT * FROM runs; CREATE TABLE good_terms AS SELECT * FROM run_terms");
    for (const auto& [edit, filter, tools] : edits) {
        SCOPED_TRACE(edit);
        ASSERT_TRUE(succeeds(indexCheck()));
        tamper(edit);
        EXPECT_EQ(toolsFound(filter), tools);
        EXPECT_TRUE(refused(indexCheck(), "the index of runs"));
        EXPECT_TRUE(says(auditProblem(), "the index of runs"));
        const auto salvaged = rowsOf(*runs::salvagedCatalogue(home.evidence(), keys.log), "status:timed_out");
        ASSERT_EQ(salvaged.size(), 1U);
        EXPECT_EQ(salvaged[0].unverified, std::nullopt);
        tamper("DELETE FROM runs; INSERT INTO runs SELECT * FROM good_runs;"
               "DELETE FROM run_terms; INSERT INTO run_terms SELECT * FROM good_terms");
    }
}

TEST_F(Searching, AnEditedRecordIsListedAsUnverified)
{
    addThree();
    tamper("UPDATE log SET entry = replace(entry, 'b.sh', 'x.sh')");
    EXPECT_EQ(toolsFound(""), "c.py x.sh? a.py");
    EXPECT_TRUE(refused(
        generator->store().read<std::vector<RunResult>>([&](Db& db) { return runs::list(db, {}, keys.log); }),
        "has been altered"));
}

TEST_F(Searching, WhatIsLeftOfACutFileIsListedAsUnverified)
{
    must(generator->add(std::vector<Sketch>(30)));
    generator.reset();
    std::filesystem::resize_file(home.evidence(), std::filesystem::file_size(home.evidence()) * 2 / 3);
    EXPECT_TRUE(failed(runs::indexedCatalogue(home.evidence(), keys.log)->find({}, {}), "malformed"));
    const auto rows = rowsOf(*runs::salvagedCatalogue(home.evidence(), keys.log), "tool:report.py");
    EXPECT_GT(rows.size(), 10U);
    EXPECT_LT(rows.size(), 30U);
    for (const runs::Listed& row : rows)
        EXPECT_TRUE(row.unverified && row.record.result.tool == "report.py");
}

TEST_F(Searching, AStoreOfTheFirstFormatIsSearchedBeforeAndAfterItsMigration)
{
    addThree();
    takeBackToFirstFormat();
    const std::string before = contentOf(home.evidence());
    EXPECT_EQ(toolsFound("hash:" + sha256Hex("an input")), "a.py");
    EXPECT_TRUE(contentOf(home.evidence()) == before);
    generator = must(RunGenerator::open(home));
    EXPECT_EQ(toolsFound("hash:" + sha256Hex("an input")), "a.py");
    EXPECT_EQ(auditProblem(), "");
}

TEST_F(Searching, FiltersAreSavedByName)
{
    const runs::SavedFilters saved(home);
    must(saved.save("trouble", "status:failed"));
    must(saved.save("trouble", " not outcome:pass "));
    EXPECT_TRUE(refused(saved.save("trouble", "statsu:x"), "no such field"));
    EXPECT_TRUE(refused(saved.save("two\nlines", "x"), "one line"));
    EXPECT_EQ(must(saved.named("trouble")), "not outcome:pass");
    EXPECT_TRUE(refused(saved.named("truble"), "Did you mean \"trouble\"?"));
    must(saved.remove("trouble"));
    EXPECT_TRUE(must(saved.all()).empty());
    put(home.savedFilters(), "{\"mine\": ");
    EXPECT_FALSE(saved.save("other", "x"));
    EXPECT_EQ(contentOf(home.savedFilters()), "{\"mine\": ");
}

} // namespace
} // namespace mayfly
