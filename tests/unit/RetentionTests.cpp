#include "GeneratedStore.h"
#include "base/Random.h"
#include "evidence/Blobs.h"
#include "evidence/Retention.h"
#include "lifecycle/Spool.h"

namespace mayfly {
namespace {

class Retention : public GeneratedStore {
protected:
    RunResult addAged(const char* tool, int days, Sketch sketch = {}) const
    {
        sketch.tool = tool;
        sketch.received -= days * 24h;
        return add(sketch);
    }

    retention::Plan applyRule(const char* age, const char* size = "",
                              const retention::Occasion& occasion = {}) const
    {
        const auto rule = must(retention::Rule::parse(age, size));
        must(generator->store().write([&](Db& db) { return retention::setRule(db, rule, "ann@desk"); }));
        return must(retention::apply(generator->store(), keys.log, "ann@desk", occasion));
    }

    Status setHold(const RunResult& run, bool held, const char* reason = "case 12") const
    {
        const auto refusals =
            TRY(retention::changeHolds(generator->store(), keys.log, {{run.id}, held, reason}, "bob@desk"));
        return refusals.empty() ? Status() : Failure(refusals.front());
    }

    [[nodiscard]] bool isStored(const std::string& bytes) const
    {
        return generator->store()
            .read<std::string>([&](Db& db) { return blobs::get(db, sha256Hex(bytes)); })
            .has_value();
    }

    [[nodiscard]] int64_t bytesOnDisk() const
    {
        int64_t bytes = 0;
        for (const auto& file : std::filesystem::directory_iterator(home.evidence().parent_path()))
            bytes += static_cast<int64_t>(file.file_size());
        return bytes;
    }
};

TEST_F(Retention, IsOffUntilItIsSet)
{
    addAged("old", 4000);
    EXPECT_TRUE(must(retention::apply(generator->store(), keys.log, "ann@desk")).runs.empty());
    EXPECT_TRUE(applyRule("off", "off").runs.empty());
    EXPECT_TRUE(refused(retention::Rule::parse("0d", ""), "For no limit, write off"));
    EXPECT_TRUE(refused(retention::Rule::parse("", "500"), "not a size"));
}

TEST_F(Retention, ByAgeRemovesContentAndKeepsItsDigests)
{
    const RunResult old = addAged("old", 31,
                                  {.script = "a script",
                                   .inputs = {{"in", "an input"}},
                                   .output = "an output",
                                   .artifacts = {{"out", "an artifact"}},
                                   .keepsPayload = true});
    addAged("new", 29);
    ASSERT_TRUE(isStored("a script"));
    EXPECT_EQ(applyRule("30 days").freedBytes(), 36);
    for (const char* content : {"a script", "an input", "an output", "an artifact"}) {
        EXPECT_FALSE(isStored(content)) << content;
        EXPECT_EQ(toolsFound("is:expired hash:" + sha256Hex(content)), "old");
    }
    EXPECT_TRUE(isStored("hello\n"));
    EXPECT_EQ(auditProblem(), "");
    EXPECT_TRUE(refused(setHold(old, true), "(older than 30 days)"));
    EXPECT_TRUE(applyRule("30 days").runs.empty());
}

TEST_F(Retention, BySizeTakesTheOldestAndFreesTheDisk)
{
    for (const bool migrated : {false, true}) {
        for (const char* tool : {"a", "b", "c"})
            addAged(tool, 1, {.output = randomBytes(2 * mib)});
        if (migrated)
            takeBackToFirstFormat();
        generator.reset();
        const int64_t before = bytesOnDisk();
        generator = must(RunGenerator::open(home));
        const retention::Plan done = applyRule("", "3 MiB");
        EXPECT_EQ(toolsFound("not is:expired"), "c");
        EXPECT_EQ(done.freedBytes(), migrated ? 6 * mib : 4 * mib);
        EXPECT_LT(bytesOnDisk(), before - done.freedBytes() + mib / 4);
        EXPECT_EQ(auditProblem(), "");
    }
}

TEST_F(Retention, AHoldExemptsARunAndSaysWhoAndWhy)
{
    const RunResult held = addAged("held", 9, {.output = std::string(5000, 'x')});
    addAged("small", 1);
    EXPECT_TRUE(refused(setHold(held, true, " "), "needs a reason"));
    EXPECT_TRUE(refused(setHold(held, false), "not on hold"));
    must(setHold(held, true));
    const auto hold =
        rowsOf(*runs::indexedCatalogue(home.evidence(), keys.log), "is:held").at(0).record.fate.hold;
    EXPECT_EQ(hold.value().by + ": " + hold->reason, "bob@desk: case 12");
    EXPECT_TRUE(applyRule("7d", "1 KiB").runs.empty()); // nor does it crowd the small one out

    tamper("UPDATE run_terms SET members = 0 WHERE value = 'held' AND key = 'is'");
    EXPECT_TRUE(applyRule("7d").runs.empty());
    EXPECT_TRUE(says(auditProblem(), "its terms for `is`"));

    must(setHold(held, false));
    EXPECT_EQ(applyRule("7d").freedBytes(), 5000);
    EXPECT_EQ(auditProblem(), "");
}

TEST_F(Retention, BytesStayWhileAnyRunUsesThem)
{
    addAged("old", 9, {.output = "shared", .artifacts = {{"copy", "also of a live run"}}});
    addAged("newer", 5, {.artifacts = {{"copy", "shared"}}});
    Spool spool;
    must(spool.append("also of a live run"));
    must(generator->store().write(
        [&](Db& db) { return checked(keep(db, "run-live", spool.whole()) ? 0 : -1, "keep"); }));
    EXPECT_EQ(applyRule("7d").freedBytes(), 0);
    EXPECT_TRUE(isStored("shared"));
    applyRule("1d");
    EXPECT_FALSE(isStored("shared"));
    EXPECT_TRUE(isStored("also of a live run"));
}

TEST_F(Retention, AToolCannotTakeARecordWithIt)
{
    for (const bool migrated : {false, true}) {
        const auto commandOf = [&](const char* tool) {
            return fmt::format("python3{0}{1}{2}{0}", '\0', tool, migrated);
        };
        addAged(migrated ? "owntrue" : "ownfalse", 9,
                {.output = commandOf("own"), .artifacts = {{"next", commandOf("later")}}});
        addAged(migrated ? "latertrue" : "laterfalse", 9);
        if (migrated) {
            takeBackToFirstFormat();
            generator = must(RunGenerator::open(home));
        }
        EXPECT_EQ(applyRule("7d").runs.size(), 2U);
        EXPECT_TRUE(isStored(commandOf("own")) && isStored(commandOf("later")));
        EXPECT_EQ(auditProblem(), "");
    }
}

TEST_F(Retention, NeverExplainsAwayBytesThatWentMissing)
{
    addAged("robbed", 9, {.output = "incriminating"});
    addAged("other", 8);
    tamper(fmt::format("DELETE FROM blobs WHERE sha256 = '{}'", sha256Hex("incriminating")));
    EXPECT_TRUE(says(join(applyRule("7d").problems), "has nothing with the digest"));
    EXPECT_EQ(toolsFound("is:expired"), "other");
    EXPECT_TRUE(says(auditProblem(), "it is missing"));
}

TEST_F(Retention, SparesARunThatHasJustEnded)
{
    addAged("fresh", 0, {.received = std::chrono::system_clock::now() - 1min});
    EXPECT_TRUE(applyRule("1s", "", {.grace = 5min}).runs.empty());
    EXPECT_EQ(applyRule("1s").runs.size(), 1U);
}

TEST_F(Retention, AnEarlierRuleCannotBePutBackUnnoticed)
{
    applyRule("1d");
    applyRule("off");
    tamper("UPDATE retention SET position = position - 1");
    EXPECT_TRUE(says(auditProblem(), "the rule of retention is not the one that was logged last"));
    addAged("old", 9);
    EXPECT_TRUE(must(retention::apply(generator->store(), keys.log, "ann@desk")).runs.empty());
}

TEST_F(Retention, NothingExpiresOnceAHoldHasBeenHiddenOrRemoved)
{
    must(setHold(addAged("held", 9, {.output = "on hold"}), true));
    addAged("other", 8);
    for (const char* change : {"UPDATE log SET run_id = NULL", "DELETE FROM log"}) {
        tamper(fmt::format("{} WHERE instr(entry, 'run.held')", change));
        EXPECT_TRUE(says(join(applyRule("7d").problems), "every run that is due, since the log is damaged"));
        tamper("UPDATE run_terms SET members = 0 WHERE value = 'held' AND key = 'is'");
        EXPECT_TRUE(applyRule("7d").runs.empty());
        EXPECT_TRUE(isStored("on hold") && isStored("hello\n"));
    }
}

TEST_F(Retention, AHeldRunKeepsSharedBytesThatTheTableForgot)
{
    addAged("old", 9, {.output = "shared"});
    const RunResult held = addAged("held", 8, {.output = "shared"});
    must(setHold(held, true));
    tamper(fmt::format("DELETE FROM blob_uses WHERE run_id = '{}'", held.id));
    EXPECT_TRUE(says(join(applyRule("7d").problems), "it forgets that this run keeps"));
    EXPECT_TRUE(isStored("shared"));
}

TEST_F(Retention, RemovesOnlyWhatARunsRecordNames)
{
    const RunResult run = addAged("old", 9);
    tamper(fmt::format("INSERT INTO blob_uses VALUES ('{}', '{}')", run.policy->sha256, run.id));
    EXPECT_TRUE(says(join(applyRule("7d").problems), "this run does not keep"));
    must(generator->store().write([&](Db& db) {
        blobs::dropContent(db, run.id, runs::contentOf(run));
        EXPECT_TRUE(succeeds(blobs::get(db, run.policy->sha256)));
        return Status();
    }));
    EXPECT_FALSE(isStored("hello\n"));
}

} // namespace
} // namespace mayfly
