#include "FormatOneHome.h"
#include "evidence/AlertTable.h"
#include "evidence/Ledger.h"
#include "evidence/Notes.h"
#include "evidence/Retention.h"
#include "evidence/RunTable.h"
#include "trust/Checkpoint.h"

namespace mayfly {
namespace {

class Auditing : public FormatOneHome {
protected:
    void addNote(const std::string& text) const
    {
        write([&](Db& db) { return notes::add(db, helloRun, text, "a@host"); });
    }

    [[nodiscard]] Strings problemsAgainst(const std::string& checkpoint) const
    {
        return messagesOf(must(auditHome(home, put(scratch / "checkpoint", checkpoint))).problems);
    }

    /// So that every column has a value to edit.
    static Status fillEveryTable(Db& db)
    {
        alerts::add(db, {.summary = "something"});
        TRY(alerts::acknowledge(db, 1));
        TRY(retention::setRule(db, {.maxBytes = gib}, "a@host"));
        const Footprint footprint{.sandboxId = "sb-1"};
        ledger::put(db, {footprint});
        log::append(db, "sandbox.entered", std::nullopt, footprint);
        ledger::setPause(db, "a reason");
        log::append(db, "admission.paused", std::nullopt, log::Note{{"reason", "a reason"}});
        TRY(runs::save(
            db, {.id = "run-in-progress", .tenant = "local", .states = {{RunState::Received, timestamp()}}},
            0));
        RunResult run{.id = "run-keyed", .tenant = "local", .states = {{RunState::Running, timestamp()}}};
        TRY(runs::save(db, run, 0));
        runs::bindKey(db, "key", {run.id, "fingerprint"});
        run.status = RunState::Interrupted;
        return runs::save(db, run, 1);
    }

    /// A statement for each column of each table, which changes its highest value. It leaves out constants,
    /// and the numbers of a blob's parts, of which only the order has a meaning.
    [[nodiscard]] Strings editsOfEveryColumn() const
    {
        Db db(home.evidence().native());
        Strings edits;
        for (Query column(db, "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
                              "WHERE t.type = 'table' AND c.name != 'part' AND NOT instr(t.sql, 'CHECK (' || "
                              "c.name || ' = 1)')");
             column.nextRow();) {
            edits.push_back(
                fmt::format("UPDATE {0} SET {1} = iif(typeof({1}) = 'integer', {1} + 1000, {1} || 'x') "
                            "WHERE {1} = (SELECT max({1}) FROM {0})",
                            column.text(0), column.text(1)));
        }
        return edits;
    }
};

TEST_F(Auditing, FindsAnEditOfAnyColumnOfAnyTable)
{
    write(fillEveryTable);
    ASSERT_EQ(messagesOf(audit().problems), Strings());
    const std::string original = contentOf(home.evidence());
    const Strings edits = editsOfEveryColumn();
    EXPECT_GE(edits.size(), 30U);
    for (const std::string& edit : edits) {
        EXPECT_GT(tamper(edit), 0) << edit;
        EXPECT_FALSE(audit().verified) << edit;
        put(home.evidence(), original);
    }
}

TEST_F(Auditing, GoesOnAndSaysWhereEachFaultIs)
{
    tamper("UPDATE log SET entry = replace(entry, 'default', 'lenient') WHERE position = 1;"
           "DELETE FROM log WHERE position IN (5, 6, 7);"
           "UPDATE blobs SET bytes = 'x' WHERE instr(bytes, 'west: 200') = 1;"
           "UPDATE tree SET hash = zeroblob(32) WHERE level = 0 AND position = 40;"
           "UPDATE runs SET tenant = 'other' WHERE number = 2;"
           "DELETE FROM log WHERE position = 76");
    const AuditReport report = audit();
    const Strings expected{
        "log entry 1 has been altered",
        "log entries 5 to 7 are missing",
        "log entry 33: the run " + reportRun + ": its artifact report.txt: the bytes stored as",
        "log entry 40 is intact, but its hash in the tree has been altered",
        "log entry 51: the run " + helloRun + ": the index of runs has been altered: its tenant",
        "log entry 76 is cut off"};
    ASSERT_EQ(report.problems.size(), expected.size()) << join(messagesOf(report.problems), "\n");
    for (size_t index = 0; index < expected.size(); ++index)
        EXPECT_TRUE(says(report.problems[index].message, expected[index]));
    EXPECT_EQ(report.problems[2].entry, 33);
    EXPECT_EQ(report.problems[2].runId, reportRun);
    EXPECT_EQ(report.problems[2].file, "report.txt");
    EXPECT_EQ(report.problem, report.problems[0].message);
    EXPECT_EQ(report.runs, 4);
}

TEST_F(Auditing, ListsABoundedNumberOfProblems)
{
    tamper("WITH RECURSIVE n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n LIMIT 1500) "
           "INSERT INTO log SELECT i, NULL, '{}' FROM n");
    const AuditReport report = audit();
    EXPECT_EQ(report.problems.size(), AuditReport::mostProblems);
    EXPECT_EQ(report.problemCount, 1500);
}

TEST_F(Auditing, ReportsProgressAndACancelledOneIsNoVerification)
{
    std::stop_source stop;
    const auto stopAtTen = [&](int64_t done, int64_t total) {
        EXPECT_EQ(total, entries);
        if (done == 10)
            stop.request_stop();
    };
    const AuditReport report = must(auditHome(home, {}, {.progress = stopAtTen, .stop = stop.get_token()}));
    EXPECT_TRUE(report.cancelled && !report.verified && report.problems.empty());
    EXPECT_EQ(report.entries, 11);
}

TEST_F(Auditing, AnEarlierCheckpointExposesARollbackThatTheLogAloneCannot)
{
    const std::string backup = contentOf(home.evidence());
    addNote("the truth");
    const std::string checkpoint = must(currentCheckpoint(home));
    addNote("more");
    EXPECT_EQ(problemsAgainst(checkpoint), Strings());

    put(home.evidence(), backup);
    EXPECT_TRUE(audit().verified);
    EXPECT_EQ(
        problemsAgainst(checkpoint),
        Strings{"the log has been rolled back: it has 77 entries, and had 78 at the earlier checkpoint"});
    addNote("another story");
    addNote("more");
    EXPECT_TRUE(audit().verified);
    EXPECT_TRUE(says(join(problemsAgainst(checkpoint)), "has been rewritten: its first 78 entries"));
}

TEST_F(Auditing, TakesACheckpointAsPeopleSaveItButNoOther)
{
    const std::string checkpoint = must(currentCheckpoint(home));
    EXPECT_EQ(problemsAgainst("\xef\xbb\xbf" + join(split(checkpoint, "\n"), " \r\n\r\n")), Strings());
    EXPECT_TRUE(says(join(problemsAgainst(replaced(checkpoint, "\n77\n", "\n76\n"))), "or has been altered"));
    EXPECT_TRUE(says(join(problemsAgainst(signCheckpoint({1, std::string(32, 'x')}, PrivateKey::generate()))),
                     "is of another log"));
    EXPECT_TRUE(refused(auditHome(home, put(scratch / "empty", "")), "is not a checkpoint"));
    tamper("DELETE FROM log WHERE position = 76");
    EXPECT_TRUE(refused(currentCheckpoint(home), "signed over 77"));
}

TEST_F(Auditing, FindsAnIndexOfSqlitesOwnThatHidesRows)
{
    tamper(
        "DROP INDEX log_by_run; CREATE INDEX log_by_run ON log (run_id) WHERE position != 52;"
        "PRAGMA writable_schema = ON;"
        "UPDATE sqlite_master SET sql = 'CREATE INDEX log_by_run ON log (run_id)' WHERE name = 'log_by_run'");
    EXPECT_TRUE(says(audit().problem.value_or(""), "index log_by_run"));
}

TEST_F(Auditing, SaysSoOfAFileThatIsDamaged)
{
    const std::string original = contentOf(home.evidence());
    put(home.evidence(), original.substr(0, original.size() / 2));
    EXPECT_TRUE(says(audit().problem.value_or(""), "cannot read the evidence store"));
    put(home.evidence(), std::string(200, 'x'));
    EXPECT_TRUE(says(audit().problem.value_or(""), "not a database"));
    EXPECT_TRUE(failed(readDossier(home, helloRun), "not a database"));
}

} // namespace
} // namespace mayfly
