#include "ScratchStore.h"
#include "base/Sha256.h"
#include "dossier/Audit.h"
#include "evidence/Blobs.h"
#include "evidence/Listing.h"
#include "evidence/Log.h"
#include "evidence/PolicyVersions.h"
#include "evidence/Query.h"
#include "evidence/RunTable.h"
#include "evidence/Schema.h"

namespace mayfly {
namespace {

class Evidence : public ScratchStore {
protected:
    /// A connection that goes round the store's own rules, as someone with the sqlite3 program would.
    [[nodiscard]] Db rawConnection() const { return {store->file().native(), SQLite::OPEN_READWRITE}; }
    void tamper(const std::string& sql) const { rawConnection().exec(sql); }
    [[nodiscard]] std::string ask(const std::string& sql) const
    {
        return rawConnection().execAndGet(sql).getString();
    }

    Status append(int count) const
    {
        return store->write([&](Db& db) {
            for (int number = 0; number < count; ++number)
                log::append(db, "note", std::nullopt, log::Note{{"text", "original"}});
            return Status();
        });
    }

    [[nodiscard]] AuditReport audit() const
    {
        const PublicKey key = logKey.publicKey();
        return auditStore(store->file(), Trust::unpinned({key, key, key, key}));
    }

    Status save(const RunResult& run, size_t firstNewState = 0) const
    {
        return store->write([&](Db& db) { return runs::save(db, run, firstNewState); });
    }

    Result<std::optional<RunResult>> find(const std::string& id) const
    {
        return store->read<std::optional<RunResult>>(
            [&](Db& db) { return runs::find(db, id, logKey.publicKey()); });
    }

    static RunResult rejectedRun(const std::string& id, const std::string& tenant = "local")
    {
        return {.id = id,
                .tenant = tenant,
                .state = RunState::Rejected,
                .status = RunState::Rejected,
                .outcome = Outcome::Fail,
                .states = {{RunState::Received}, {RunState::Rejected}}};
    }

    Status migrateWith(const std::vector<const char*>& added) const
    {
        std::vector steps(schema::migrations().begin(), schema::migrations().end());
        steps.insert(steps.end(), added.begin(), added.end());
        Db db = rawConnection();
        return schema::migrate(db, steps, [](Db&) { ADD_FAILURE() << "the store is not new"; });
    }

    const std::string currentFormat = std::to_string(schema::migrations().size());
};

TEST_F(Evidence, SurvivesReopening)
{
    EXPECT_TRUE(audit().verified);
    must(append(3));
    store.reset();
    store = must(Store::open(home.evidence(), logKey));
    must(append(4));
    EXPECT_EQ(audit().problem, std::nullopt);
    EXPECT_EQ(audit().entries, 7);
}

TEST_F(Evidence, AWriteThatFailsHasNoEffect)
{
    const auto thenDo = [&](const std::function<Status(Db&)>& last) {
        return store->write([&](Db& db) {
            log::append(db, "note", std::nullopt, log::Note());
            return last(db);
        });
    };
    EXPECT_TRUE(refused(thenDo([](Db&) { return refuse("second thoughts"); }), "second thoughts"));
    EXPECT_TRUE(failed(thenDo([](Db& db) { return checked(db.exec("nonsense"), ""); }), "syntax error"));
    must(append(1));
    EXPECT_EQ(audit().problem, std::nullopt);
    EXPECT_EQ(audit().entries, 1);
}

TEST_F(Evidence, IsNotWrittenOnceItsFileHasGone)
{
    std::filesystem::rename(store->file(), scratch / "moved.db");
    EXPECT_TRUE(failed(append(1), "moved or replaced"));
}

TEST_F(Evidence, IsNotExtendedWithAnotherKey)
{
    store = must(Store::open(home.evidence(), PrivateKey::generate()));
    EXPECT_TRUE(refused(append(1), "no valid signature"));
}

TEST_F(Evidence, AMigrationKeepsTheDataAndHappensOnce)
{
    must(save(rejectedRun("run-1")));
    const std::string checkpoint = audit().checkpoint;
    const char* step = "ALTER TABLE runs ADD COLUMN colour TEXT DEFAULT 'green'";
    must(migrateWith({step}));
    must(migrateWith({step}));
    EXPECT_EQ(ask("PRAGMA user_version"), std::to_string(schema::migrations().size() + 1));
    EXPECT_EQ(ask("SELECT id || ' ' || colour FROM runs"), "run-1 green");

    Db db = rawConnection();
    EXPECT_EQ(log::checkpointNote(db), checkpoint);
    EXPECT_TRUE(succeeds(log::checkedHead(db, logKey.publicKey())));
}

TEST_F(Evidence, AMigrationIsAllOrNothing)
{
    must(append(2));
    EXPECT_THROW(std::ignore = migrateWith({"DELETE FROM log", "nonsense"}), SQLite::Exception);
    EXPECT_EQ(ask("PRAGMA user_version"), currentFormat);
    EXPECT_EQ(audit().problem, std::nullopt);
    EXPECT_EQ(audit().entries, 2);
}

TEST_F(Evidence, ANewerFormatIsNeitherWrittenNorRead)
{
    must(migrateWith({"CREATE TABLE future (x)"}));
    EXPECT_TRUE(failed(Store::open(home.evidence(), logKey), "reads up to format " + currentFormat));
    EXPECT_TRUE(failed(find("run-1"), "Upgrade Mayfly."));
}

TEST_F(Evidence, AnotherFileIsNotTakenForAStore)
{
    tamper("PRAGMA application_id = 1");
    EXPECT_TRUE(refused(Store::open(home.evidence(), logKey), "not a Mayfly evidence store"));
    EXPECT_TRUE(
        failed(Store::open(put(scratch / "text.db", std::string(200, 'x')), logKey), "not a database"));
}

struct Tampering {
    const char* name;
    const char* sql;
    const char* finding;
    /// Then a new checkpoint would sign the damage. Other damage stays at odds with every later one.
    bool changesTheHead;
};

std::ostream& operator<<(std::ostream& stream, const Tampering& tampering)
{
    return stream << tampering.name;
}

class Tampered : public Evidence, public testing::WithParamInterface<Tampering> {};

TEST_P(Tampered, IsFoundAndNeverSignedOver)
{
    must(append(5));
    must(save(rejectedRun("run-1")));
    ASSERT_EQ(audit().problem, std::nullopt);
    tamper(GetParam().sql);
    const AuditReport report = audit();
    EXPECT_FALSE(report.verified);
    EXPECT_TRUE(says(report.problem.value_or(""), GetParam().finding));

    EXPECT_EQ(append(1).has_value(), !GetParam().changesTheHead);
    EXPECT_EQ(audit().checkpoint == report.checkpoint, GetParam().changesTheHead);
    EXPECT_FALSE(audit().verified);
}

const std::vector<Tampering> tamperings{
    {"Edit", "UPDATE log SET entry = replace(entry, 'original', 'forged') WHERE position = 2",
     "log entry 2 has been altered", false},
    {"Delete", "DELETE FROM log WHERE position = 2", "log entry 2 is missing", false},
    {"Reorder",
     "UPDATE log SET position = -position WHERE position IN (1, 2);"
     "UPDATE log SET position = 3 + position WHERE position < 0",
     "log entry 1 is out of order: it says that it is entry 2", false},
    {"Refile", "UPDATE log SET run_id = 'run-2' WHERE position = 5", "log entry 5 is filed under another run",
     false},
    {"HideRun", "DELETE FROM runs", "index of runs does not lead to this record", false},
    {"InventRun", "INSERT INTO runs (id, tenant, final_position) VALUES ('run-2', 'local', 7)",
     "lists a run that the log does not have", false},
    {"CutTail", "DELETE FROM log WHERE position >= 5; DELETE FROM tree WHERE (position + 1) << level > 5",
     "has 5 entries, but its checkpoint was signed over 8", true},
    {"Empty", "DELETE FROM log; DELETE FROM tree; DELETE FROM runs", "has 0 entries", true},
    {"AddEntry", "INSERT INTO log VALUES (8, NULL, '{}')", "log entry 8 was added", true},
    {"EditTree", "UPDATE tree SET hash = zeroblob(32) WHERE level = 3", "hash over log entries 0 to 7", true},
    {"EditCheckpoint", "UPDATE checkpoint SET note = replace(note, char(10, 56, 10), char(10, 55, 10))",
     "no valid signature", true},
    {"DropCheckpoint", "DELETE FROM checkpoint", "not a signed note", true},
};
INSTANTIATE_TEST_SUITE_P(Log, Tampered, testing::ValuesIn(tamperings), testing::PrintToStringParamName());

TEST_F(Evidence, AnEditWithAMatchingTreeStillMissesTheSignedRoot)
{
    must(append(1));
    const std::string forged = replaced(ask("SELECT entry FROM log"), "original", "forged");
    tamper(fmt::format("UPDATE log SET entry = '{}'; UPDATE tree SET hash = x'{}'", forged,
                       toHex(merkle::leafHash(forged))));
    EXPECT_TRUE(says(audit().problem.value_or(""), "do not hash to the root"));
    EXPECT_TRUE(refused(append(1), "does not match its checkpoint"));
}

TEST_F(Evidence, ARunHasOneFinalRecord)
{
    must(save({.id = "run-1", .tenant = "local", .states = {{RunState::Received}}}));
    EXPECT_EQ(must(find("run-1")).value().status, std::nullopt);
    must(save(rejectedRun("run-1"), 1));
    EXPECT_TRUE(failed(save(rejectedRun("run-1"), 2), "already has its final record"));
    EXPECT_EQ(json::encode(must(find("run-1"))), json::encode(rejectedRun("run-1")));
    EXPECT_FALSE(must(find("run-2")).has_value());
    EXPECT_EQ(audit().entries, 3);
    EXPECT_EQ(audit().runs, 1);
}

TEST_F(Evidence, AFinishedRunIsProvenWheneverItIsRead)
{
    must(save(rejectedRun("run-1")));
    must(save(rejectedRun("run-2")));
    tamper("UPDATE runs SET final_position = 2");
    EXPECT_TRUE(refused(find("run-2"), "leads to another record"));
    tamper("UPDATE log SET entry = replace(entry, 'REJECTED', 'SUCCEEDED')");
    EXPECT_TRUE(refused(find("run-1"), "log entry 2 has been altered"));
}

TEST_F(Evidence, AFinalStatusIsNotTakenFromOutsideTheLog)
{
    must(save(rejectedRun("run-1")));
    tamper(R"(UPDATE runs SET final_position = NULL, live_result = '{"id":"run-1","status":"SUCCEEDED"}')");
    EXPECT_TRUE(refused(find("run-1"), "the index of runs has been altered"));
}

TEST_F(Evidence, APassWithoutReceiptsFailsTheAudit)
{
    RunResult run = rejectedRun("run-1");
    run.outcome = Outcome::Pass;
    must(save(run));
    EXPECT_TRUE(says(audit().problem.value_or(""), "claims to have passed without its receipts"));
}

TEST_F(Evidence, ListsRunsNewestFirst)
{
    must(save(rejectedRun("a1", "a")));
    must(save(rejectedRun("b1", "b")));
    must(save({.id = "a2", .tenant = "a", .states = {{RunState::Received}}}));
    const auto listed = [&](const runs::Filter& filter) {
        std::string ids;
        for (const RunResult& run : must(store->read<std::vector<RunResult>>(
                 [&](Db& db) { return runs::list(db, filter, logKey.publicKey()); })))
            ids += run.id;
        return ids;
    };
    EXPECT_EQ(listed({.most = 9}), "a2b1a1");
    EXPECT_EQ(listed({.tenant = "a", .most = 9}), "a2a1");
    EXPECT_EQ(listed({.before = "a2", .most = 1}), "b1");
}

TEST_F(Evidence, BlobsComeBackWholeOrNotAtAll)
{
    const auto get = [&](const std::string& bytes) {
        return store->read<std::string>([&](Db& db) { return blobs::get(db, sha256Hex(bytes)); });
    };
    const std::string threeParts = std::string(2 * mib, '\0') + "\xff";
    for (const std::string& bytes : {""s, std::string(mib, 'x'), threeParts, threeParts}) {
        write([&](Db& db) { blobs::put(db, bytes); });
        EXPECT_TRUE(must(get(bytes)) == bytes) << bytes.size();
    }
    EXPECT_TRUE(refused(get("never stored"), "has nothing with the digest"));
    tamper("DELETE FROM blobs WHERE part = 1");
    EXPECT_TRUE(refused(get(threeParts), "have been altered"));
}

TEST_F(Evidence, APolicysVersionOnlyRises)
{
    const auto accept = [&](const std::string& name, int64_t version, const std::string& token) {
        return store->write([&](Db& db) {
            return policy_versions::accept(db, {name, version, sha256Hex(token)}, token);
        });
    };
    EXPECT_TRUE(succeeds(accept("p", 1, "first")));
    EXPECT_TRUE(succeeds(accept("p", 5, "fifth")));
    EXPECT_TRUE(succeeds(accept("p", 5, "fifth")));
    EXPECT_TRUE(refused(accept("p", 1, "first"), "older than version 5. Sign it as version 6 or higher."));
    EXPECT_TRUE(refused(accept("p", 5, "other"), "already signed, with other content"));
    EXPECT_TRUE(refused(accept("p", 1'000'006, "a leap"), "more than 1000000 above version 5"));
    EXPECT_TRUE(succeeds(accept("q", 20'300'131, "another policy")));
    EXPECT_TRUE(succeeds(accept("q", 21'300'131, "the longest step")));
    EXPECT_EQ(must(store->read<int64_t>([](Db& db) { return policy_versions::highest(db, "p"); })), 5);
    EXPECT_EQ(audit().entries, 4);
}

} // namespace
} // namespace mayfly
