#include "FormatOneHome.h"
#include "ScratchStore.h"
#include "base/Sha256.h"
#include "dossier/Chain.h"
#include "dossier/StoreSource.h"
#include "evidence/Blobs.h"
#include "evidence/Notes.h"
#include "evidence/Retention.h"
#include "evidence/RunTable.h"
#include "evidence/Schema.h"
#include "lifecycle/Keeping.h"

namespace mayfly {
namespace {

class Dossiers : public FormatOneHome {
protected:
    static Result<std::string> bytesOf(const Dossier& dossier, const std::string& sha256)
    {
        std::string bytes;
        TRY(dossier.stream(sha256, [&](std::string_view part) {
            bytes += part;
            return Status();
        }));
        return bytes;
    }

    /// The titles of the links in that state.
    static Strings linksThatAre(LinkState state, const Dossier& dossier)
    {
        Strings titles;
        for (const ChainLink& link : dossier.chain) {
            if (link.state == state)
                titles.push_back(link.title());
        }
        return titles;
    }

    void removeBlob(LinkKind kind) const
    {
        ASSERT_EQ(tamper(fmt::format("DELETE FROM blobs WHERE sha256 = '{}'",
                                     dossier(reportRun).link(kind)->sha256)),
                  1);
    }

    void expectEveryRunWhole() const
    {
        const AuditReport report = audit();
        EXPECT_EQ(messagesOf(report.problems), Strings());
        EXPECT_EQ(std::pair(report.entries, report.runs), std::pair(entries, int64_t{4}));
        for (const auto& [id, tool, status] :
             {std::tuple(reportRun, "report.py", RunState::Succeeded),
              std::tuple(helloRun, "hello.js", RunState::Failed),
              std::tuple("run-b422223a908a9e125f78"s, "hello.py", RunState::Rejected),
              std::tuple("run-e7fe5d7699a65c5fb27b"s, "allocate.sh", RunState::Failed)}) {
            const Dossier run = dossier(id);
            EXPECT_EQ(messagesOf(run.problems()), Strings());
            EXPECT_TRUE(run.verified());
            EXPECT_EQ(run.result.tool, tool);
            EXPECT_EQ(run.result.status, status);
        }
    }
};

TEST_F(Dossiers, AStoreOfFormatOneVerifiesAndShowsEveryRunBeforeAndAfterItsMigration)
{
    const std::string checkpoint = must(currentCheckpoint(home));
    expectEveryRunWhole();
    write([](Db& db) { return schema::isCurrent(db) ? Status() : fail("it was not migrated"); });
    expectEveryRunWhole();
    EXPECT_EQ(must(currentCheckpoint(home)), checkpoint);
}

/// Its index is not rebuilt, so a new search field must give old runs no new term.
TEST_F(Dossiers, AStoreOfFormatTwoVerifiesAndShowsEveryRunBeforeAndAfterAnEngineOpensIt)
{
    tamper(contentOf(MAYFLY_SOURCE_DIR "/tests/unit/data/format-2.sql"));
    expectEveryRunWhole();
    write([](Db& db) { return schema::isCurrent(db) ? Status() : fail("it is out of date"); });
    expectEveryRunWhole();
    EXPECT_EQ(must(dossier(reportRun).behaviour()).trace.gap, "the run has no record of its behaviour");
}

/// A document with an unknown member is refused, in a store and in a bundle. The runs of format 1 have the
/// rest.
TEST(ReleasedDocuments, StillHaveTheMembersThatFormatTwoAdded)
{
    EXPECT_TRUE(
        succeeds(json::decode<RunResult>(R"({"trial":true,"kept_files":[],"recording_sha256":"a"})")));
    EXPECT_TRUE(succeeds(json::decode<Manifest>(R"({"kept_files_sha256":"a"})")));
    EXPECT_TRUE(succeeds(json::decode<ExecutionReceipt>(R"({"trial":true,"recording_sha256":"a"})")));
    EXPECT_TRUE(succeeds(json::decode<Recording>(R"({"sample_period_ms":1,"samples":[],"moments":[]})")));
}

TEST_F(Dossiers, HoldAllThatTheChainNames)
{
    const Dossier run = dossier(reportRun);
    EXPECT_EQ(run.policy.value().name, "default");
    EXPECT_EQ(run.author.value().key.id(), run.link(LinkKind::Policy)->signer);
    EXPECT_EQ(run.command, (Strings{"/usr/bin/python3", "/workspace/input/report.py"}));
    EXPECT_EQ(run.files.at(0).sha256, run.manifest.value().tool.sha256);
    EXPECT_TRUE(run.isolation && run.egress && run.execution && run.absence.value().absent);
    EXPECT_EQ(run.link(LinkKind::ExecutionReceipt)->bytes, run.result.receipts.execution);
    EXPECT_EQ(must(bytesOf(run, run.result.artifacts.at(0).sha256)), "west: 200\nnorth: 165\nsouth: 80\n");
    EXPECT_TRUE(run.history.empty()) << "what every run goes through is not history";
    EXPECT_TRUE(refused(readDossier(home, "run-unknown"), "there is no record of a run run-unknown"));
}

TEST_F(Dossiers, ChangingOrRemovingAnyBlobBreaksExactlyItsLink)
{
    const std::string original = contentOf(home.evidence());
    for (const ChainLink& link : dossier(reportRun).chain) {
        for (const char* change : {"UPDATE blobs SET bytes = 'x' || bytes", "DELETE FROM blobs"}) {
            if (!link.isBlob())
                continue;
            ASSERT_EQ(tamper(fmt::format("{} WHERE sha256 = '{}'", change, link.sha256)), 1);
            EXPECT_EQ(linksThatAre(LinkState::Broken, dossier(reportRun)), Strings{link.title()}) << change;
            EXPECT_FALSE(bytesOf(dossier(reportRun), link.sha256).has_value());
            EXPECT_TRUE(says(join(messagesOf(audit().problems)), reportRun + ": its " + link.title()));
            put(home.evidence(), original);
        }
    }
}

TEST_F(Dossiers, ADamagedRecordIsStillReadButNotVerified)
{
    tamper(R"(UPDATE log SET entry = replace(entry, '"exit_code":4', '"exit_code":0'))");
    const Dossier forged = dossier(helloRun);
    EXPECT_FALSE(forged.verified());
    EXPECT_EQ(forged.result.exitCode, 0);
    EXPECT_EQ(forged.execution.value().exitCode, 4);
    EXPECT_EQ(linksThatAre(LinkState::Broken, forged), (Strings{"execution receipt", "log entry 51"}));
    EXPECT_EQ(must(bytesOf(forged, forged.result.output.at(1).sha256)), "goodbye\n");
    EXPECT_TRUE(dossier(reportRun).verified());

    tamper("UPDATE log SET entry = substr(entry, 1, 100) WHERE position = 51");
    const Dossier unreadable = dossier(helloRun);
    EXPECT_FALSE(unreadable.verified() || unreadable.result.status);
    EXPECT_EQ(linksThatAre(LinkState::Broken, unreadable), (Strings{"log entry 51", "index"}));
}

TEST_F(Dossiers, EachFaultInARunsOwnRowsIsFound)
{
    const std::string original = contentOf(home.evidence());
    for (const auto& [change, finding] : std::initializer_list<std::pair<const char*, const char*>>{
             {"DELETE FROM log WHERE position = 48", "the log lacks some of the states"},
             {"DELETE FROM log WHERE position = 51", "final record is missing"},
             {"UPDATE runs SET tenant = 'other'", "its tenant is not that of the record"},
             {"UPDATE runs SET final_position = 33", "belongs to another"},
             {"DELETE FROM runs", "does not lead to this record"},
             {"UPDATE checkpoint SET note = replace(note, '77', '76')", "no valid checkpoint"}}) {
        tamper(change);
        EXPECT_TRUE(says(join(messagesOf(dossier(helloRun).problems())), finding)) << change;
        put(home.evidence(), original);
    }
}

TEST_F(Dossiers, EachMemberOfAResultIsBoundToWhatWasSigned)
{
    const RunResult honest = dossier(reportRun).result;
    const RunResult other = dossier(helloRun).result;
    const std::vector<std::pair<const char*, std::function<void(RunResult&)>>> lies{
        {"disagree on run_id", [](RunResult& run) { run.id = "run-other"; }},
        {"disagree on tenant", [](RunResult& run) { run.tenant = "other"; }},
        {"disagree on task_id", [](RunResult& run) { run.taskId.reset(); }},
        {"disagree on tool", [](RunResult& run) { run.tool = "harmless.py"; }},
        {"disagree on status", [](RunResult& run) { run.status = RunState::Failed; }},
        {"disagree on exit_code", [](RunResult& run) { run.exitCode = 1; }},
        {"disagree on limit", [](RunResult& run) { run.limit = "memory_mib"; }},
        {"disagree on limits_reached", [](RunResult& run) { run.limitsReached = {"disk_mib"}; }},
        {"disagree on version", [](RunResult& run) { run.policy->version = 2; }},
        {"disagree on image", [](RunResult& run) { run.image = "sha256:0"; }},
        {"disagree on runtime", [](RunResult& run) { run.runtime = "python 2"; }},
        {"disagree on sandbox_id", [](RunResult& run) { run.sandboxId = "sb-other"; }},
        {"disagree on accelerator", [](RunResult& run) { run.accelerator = Accelerator::Kvm; }},
        {"disagree on start", [](RunResult& run) { run.start = StartMethod::Cold; }},
        {"disagree on usage", [](RunResult& run) { ++run.usage.cpuMs; }},
        {"disagree on output", [&](RunResult& run) { run.output = other.output; }},
        {"disagree on artifacts", [](RunResult& run) { run.artifacts.clear(); }},
        {"disagree on kept_files", [](RunResult& run) { run.keptFiles = run.artifacts; }},
        {"disagree on isolation_sha256", [](RunResult& run) { run.isolationSha256.reset(); }},
        {"disagree on egress_sha256", [](RunResult& run) { run.egressSha256.reset(); }},
        {"disagree on manifest_sha256", [](RunResult& run) { run.manifestSha256.reset(); }},
        {"disagree on cleanup.absent", [](RunResult& run) { run.cleanup.absent = false; }},
        {"disagree on cleanup.resources", [](RunResult& run) { run.cleanup.resources.pop_back(); }},
        {"its policy", [](RunResult& run) { run.trial = true; }},
        {"its absence receipt", [&](RunResult& run) { run.receipts.absence = other.receipts.absence; }},
        {"without its receipts", [](RunResult& run) { run.receipts.absence.reset(); }},
    };
    const TrustedKeys keys = must(trustOf(home)).keys;
    const auto check = [&](const RunResult& run) {
        return readStoreAsFound(home.evidence(), [&](Db& db) { return checkChain(db, run, keys); });
    };
    EXPECT_TRUE(succeeds(check(honest)));
    for (const auto& [finding, tell] : lies) {
        RunResult lie = honest;
        tell(lie);
        EXPECT_TRUE(refused(check(lie), finding));
    }
}

TEST_F(Dossiers, OnlyALoggedExpiryExcusesMissingContent)
{
    const std::string original = contentOf(home.evidence());
    removeBlob(LinkKind::Artifact);
    const std::string forged =
        json::encode(log::Entry{entries, timestamp(), "run.expired", reportRun, {"{}"}});
    tamper(fmt::format("INSERT INTO log VALUES ({}, '{}', '{}')", entries, reportRun, forged));
    EXPECT_EQ(dossier(reportRun).link(LinkKind::Artifact)->state, LinkState::Broken);
    EXPECT_FALSE(audit().verified);

    put(home.evidence(), original);
    write([](Db& db) { return retention::setRule(db, {.maxBytes = 1}, "a@host"); });
    must(retention::apply(*openStore(), must(trustOf(home)).keys.log, "a@host",
                          {.now = WallTime::max() - 24h}));
    EXPECT_EQ(messagesOf(audit().problems), Strings());
    const Dossier expired = dossier(reportRun);
    EXPECT_TRUE(expired.verified());
    EXPECT_EQ(linksThatAre(LinkState::Expired, expired),
              (Strings{"stdout", "stderr", "artifact report.txt"}));
    EXPECT_TRUE(failed(bytesOf(expired, expired.result.artifacts.at(0).sha256), "it has expired"));
    removeBlob(LinkKind::Command);
    EXPECT_EQ(linksThatAre(LinkState::Broken, dossier(reportRun)), Strings{"command"});
}

TEST_F(Dossiers, ContentCanBeWithheldButNoSignedDocument)
{
    struct Secretive : StoreSource {
        using StoreSource::StoreSource;
        Result<Holding> stream(const std::string& sha256, const ChunkSink& sink) const override
        {
            return contains(given, sha256) ? StoreSource::stream(sha256, sink) : Holding::Withheld;
        }
        Strings given;
    };
    const RunResult run = dossier(reportRun).result;
    const auto source = std::make_shared<Secretive>(home.evidence());
    source->given = {run.policy->sha256, *run.manifestSha256, *run.isolationSha256, *run.egressSha256};
    const Dossier digestsOnly = must(compileDossier(source, reportRun, must(trustOf(home))));
    EXPECT_TRUE(digestsOnly.verified());
    EXPECT_EQ(linksThatAre(LinkState::Withheld, digestsOnly),
              (Strings{"list of files", "command", "stdout", "stderr", "artifact report.txt"}));
    source->given.pop_back();
    EXPECT_EQ(linksThatAre(LinkState::Broken, must(compileDossier(source, reportRun, must(trustOf(home))))),
              Strings{"egress record"});
}

TEST_F(Dossiers, NothingVerifiesUnderAStrangersKeys)
{
    const PublicKey key = PrivateKey::generate().publicKey();
    const Dossier run = must(compileDossier(std::make_shared<StoreSource>(home.evidence()), reportRun,
                                            Trust::unpinned({key, key, key, key})));
    EXPECT_FALSE(run.author.has_value());
    for (const ChainLink& link : run.chain)
        EXPECT_EQ(link.state, link.canBeWithheld() ? LinkState::Unproven : LinkState::Broken) << link.title();
}

TEST_F(Dossiers, NothingVerifiesWhileTheRecordOfKeysIsDamaged)
{
    write([&](Db& db) { return trust_log::pin(db, must(trustOf(home)).keys); });
    ASSERT_TRUE(dossier(reportRun).verified());
    tamper(
        R"(UPDATE log SET entry = replace(entry, '"by":"', '"by":"not ') WHERE instr(entry, 'trust.pinned'))");
    const Dossier run = dossier(reportRun);
    EXPECT_FALSE(run.author.has_value());
    EXPECT_EQ(linksThatAre(LinkState::Broken, run), Strings{"index of keys and revocations"});
}

TEST_F(Dossiers, ContentThatIsNamedOftenIsReadOnce)
{
    struct Counting : StoreSource {
        using StoreSource::StoreSource;
        Result<Holding> stream(const std::string& sha256, const ChunkSink& sink) const override
        {
            asked.push_back(sha256);
            return StoreSource::stream(sha256, sink);
        }
        mutable Strings asked;
    };
    Dossier run{.result = dossier(reportRun).result};
    const FileDigest artifact = run.result.artifacts.at(0);
    run.result.artifacts.assign(3, artifact);
    const Counting source(home.evidence());
    followChain(run, {source, must(trustOf(home)).keys});
    EXPECT_EQ(std::ranges::count(source.asked, artifact.sha256), 1);
    EXPECT_EQ(std::ranges::count(linksThatAre(LinkState::Verified, run), "artifact report.txt"), 3);
}

TEST_F(Dossiers, NotesAndReleasesSayWhoMadeThem)
{
    write([](Db& db) {
        EXPECT_TRUE(refused(notes::add(db, helloRun, " \n", "a@host"), "needs some text"));
        EXPECT_TRUE(
            refused(notes::add(db, helloRun, std::string(notes::longestText + 1, 'x'), "a@host"), "16 KiB"));
        EXPECT_TRUE(refused(notes::add(db, "run-unknown", "text", "a@host"), "there is no run"));
        log::append(db, "sandbox.released", helloRun,
                    log::Note{{"sandbox_id", "sb-1"}, {"reason", "checked by hand"}, {"by_uid", "1000"}});
        return notes::add(db, helloRun, "Seen in\nticket 7\n", "a@host");
    });
    const std::vector<HistoryItem> history = dossier(helloRun).history;
    ASSERT_EQ(history.size(), 2U);
    EXPECT_EQ((Strings{history[0].what, *history[0].by, history[0].detail}),
              (Strings{"Released from quarantine", "user 1000", "checked by hand"}));
    EXPECT_EQ((Strings{history[1].what, *history[1].by, history[1].detail}),
              (Strings{"Note", "a@host", "Seen in\nticket 7"}));
    EXPECT_TRUE(history[1].verified && audit().verified);

    tamper("UPDATE log SET entry = replace(entry, 'a@host', 'b@host')");
    EXPECT_FALSE(dossier(helloRun).history.at(1).verified || dossier(helloRun).verified());
}

TEST_F(Dossiers, ALiveRunIsNeitherVerifiedNorDamaged)
{
    write([](Db& db) {
        return runs::save(
            db, {.id = "run-live", .tenant = "local", .tool = "a.sh", .states = {{RunState::Received}}}, 0);
    });
    const Dossier run = dossier("run-live");
    EXPECT_TRUE(run.live && !run.verified() && run.problems().empty());
    EXPECT_EQ(run.result.tool, "a.sh");

    RunResult passed = run.result;
    passed.outcome = Outcome::Pass;
    RunResult advanced = run.result;
    advanced.states.push_back({RunState::Running});
    for (const RunResult& forged : {passed, advanced}) {
        tamper(fmt::format("UPDATE runs SET live_result = '{}' WHERE id = 'run-live'", json::encode(forged)));
        EXPECT_TRUE(says(join(messagesOf(dossier("run-live").problems())), "is not from the log"));
    }
}

class KeptPayload : public ScratchStore {};

TEST_F(KeptPayload, IsTheFilesThatFitTheBudgetWithTheToolFirst)
{
    const Path tool = put(scratch / "tool.sh", "echo", 0755);
    put(scratch / "in/a-large", std::string(100, 'x'));
    put(scratch / "in/b", "b");
    put(scratch / "in/c", "c");
    std::filesystem::create_symlink("b", scratch / "in/a-link");
    const Parcel parcel = must(Parcel::collect(tool, {scratch / "in"}));
    const auto kept = [&](const KeepingBudget& budget) {
        Strings files;
        write([&](Db& db) {
            for (const FileDigest& file : must(keepPayload(db, *store, "run-1", parcel, budget)))
                files.push_back(file.path + "=" + must(blobs::get(db, file.sha256)).substr(0, 4));
        });
        return files;
    };
    EXPECT_EQ(kept({.bytes = 50}), (Strings{"tool.sh=echo", "in/b=b", "in/c=c"}));
    EXPECT_EQ(kept({.files = 2}), (Strings{"tool.sh=echo", "in/a-large=xxxx"}));
    EXPECT_EQ(kept({.pathBytes = 11}), (Strings{"tool.sh=echo", "in/b=b"}));
}

} // namespace
} // namespace mayfly
