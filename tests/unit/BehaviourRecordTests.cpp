#include "GeneratedStore.h"
#include "bundle/Bundle.h"
#include "bundle/Export.h"
#include "dossier/Dossier.h"
#include "evidence/Retention.h"
#include "report/Report.h"
#include "trust/Base64.h"

namespace mayfly {
namespace {

class RecordedBehaviour : public GeneratedStore {
protected:
    static Behaviour theft()
    {
        return {{.coverage = Coverage::Complete,
                 .events = {{0, 1, Act::Execute, "/usr/bin/curl", "", 0, {"curl", "<script>argument"}},
                            {1, 1, Act::Read, "/tmp/<img src=x>"}}},
                {{{.process = 1,
                   .host = "drop.test",
                   .port = 443,
                   .decision = Decision::Simulated,
                   .requests = {{"POST", "/<b>target", 200}},
                   .sentBase64 = toBase64("</pre>loot")}}},
                {{"decoy-sent", Concern::High, "=Sent a decoy. <i>curl did.", "T1552.001", {1}, {0}}}};
    }

    [[nodiscard]] std::string reported(report::Format format) const
    {
        must(report::save({format, {run.id}, std::bind_front(readDossier, home)}, scratch / "report"));
        return contentOf(scratch / "report");
    }

    [[nodiscard]] Dossier handedOver(bool digestsOnly) const
    {
        must(bundle::exportRuns(home, {{run.id}, scratch / "case.mayfly", digestsOnly}));
        return must(
            must(bundle::Bundle::open(scratch / "case.mayfly", must(trustOf(home)))).dossierOf(run.id));
    }

    RunResult run =
        add({.tool = "thief", .received = std::chrono::system_clock::now() - 48h, .behaviour = theft()});
};

TEST_F(RecordedBehaviour, TheDossierAndABundleGiveItWhole)
{
    for (const Dossier& dossier : {must(readDossier(home, run.id)), handedOver(false)}) {
        EXPECT_TRUE(dossier.verified());
        EXPECT_EQ(json::encode(must(dossier.behaviour())), json::encode(theft()));
    }
}

TEST_F(RecordedBehaviour, ADigestsOnlyBundleHasTheFindingsButNoContent)
{
    const Dossier dossier = handedOver(true);
    EXPECT_TRUE(dossier.verified());
    EXPECT_EQ(must(dossier.behaviour()).findings.size(), 1);
    EXPECT_EQ(must(dossier.behaviour()).trace.gap, "the trace was left out of this bundle");
    for (const char* content : {"argument", "<b>target"})
        EXPECT_FALSE(mentions(contentOf(scratch / "case.mayfly"), content));
}

TEST_F(RecordedBehaviour, RetentionRemovesTheContentAndKeepsTheFindings)
{
    must(generator->store().write(
        [](Db& db) { return retention::setRule(db, {.maxAgeSeconds = 3600}, "ann"); }));
    must(retention::apply(generator->store(), keys.log, "ann"));
    const Behaviour left = must(must(readDossier(home, run.id)).behaviour());
    EXPECT_EQ(left.trace.gap, "the trace has expired");
    EXPECT_EQ(left.findings.size(), 1);
    EXPECT_EQ(auditProblem(), "");
    Db db(home.evidence().native());
    EXPECT_FALSE(Query(db, "SELECT 1 FROM blobs WHERE sha256 IN (?, ?)", *run.traceSha256, *run.trafficSha256)
                     .nextRow());
    EXPECT_TRUE(says(reported(report::Format::Html), "drop.test:443, simulated"));
}

TEST_F(RecordedBehaviour, AnAlteredPartIsNamed)
{
    for (const auto& [name, sha256] : {std::pair{"its traffic", run.trafficSha256},
                                       {"its trace", run.traceSha256},
                                       {"its behaviour record", run.behaviourSha256}}) {
        tamper(fmt::format("UPDATE blobs SET bytes = '{{}}' WHERE sha256 = '{}'", sha256.value()));
        EXPECT_TRUE(says(auditProblem(), name));
        EXPECT_FALSE(must(readDossier(home, run.id)).behaviour());
    }
}

TEST_F(RecordedBehaviour, AResultMustSayWhatTheRecordSays)
{
    const RunResult other = add({.behaviour = Behaviour()});
    const auto checked = [&](const std::function<void(RunResult&)>& change) {
        RunResult changed = run;
        change(changed);
        return readStore(home.evidence(), [&](Db& db) { return checkChain(db, changed, keys); });
    };
    EXPECT_TRUE(succeeds(checked([](RunResult&) {})));
    EXPECT_TRUE(refused(checked([](RunResult& result) { result.findings->clear(); }), "findings"));
    EXPECT_TRUE(refused(checked([](RunResult& result) { result.network.clear(); }), "network"));
    EXPECT_TRUE(
        refused(checked([&](RunResult& result) { result.traceSha256 = other.traceSha256; }), "trace_sha256"));
    EXPECT_TRUE(
        refused(checked([](RunResult& result) { result.behaviourSha256.reset(); }), "behaviour_sha256"));
}

TEST_F(RecordedBehaviour, RunsAreFoundByIt)
{
    add({.tool = "honest", .behaviour = Behaviour{{Coverage::Complete}}});
    for (const char* filter : {"finding:decoy-*", "severity:high", "technique:T1552", "technique:t1552.001",
                               "host:*.test", "network:simulated", "drop.test"})
        EXPECT_EQ(toolsFound(filter), "thief") << filter;
    EXPECT_EQ(toolsFound("not severity:high,medium"), "honest");
}

TEST_F(RecordedBehaviour, AReportCutsALongPathBetweenCharacters)
{
    std::string path = "/";
    for (int letters = 0; letters < 300; ++letters)
        path += "é";
    run =
        add({.behaviour = Behaviour{{.coverage = Coverage::Complete, .events = {{0, 1, Act::Read, path}}}}});
    EXPECT_TRUE(mentions(reported(report::Format::Html), "éé…"));
}

TEST_F(RecordedBehaviour, ReportsHaveItAsText)
{
    const std::string page = reported(report::Format::Html);
    for (const char* text : {"&lt;script&gt;argument", "/tmp/&lt;img src=x&gt;", "POST /&lt;b&gt;target: 200",
                             "&lt;/pre&gt;loot", "&lt;i&gt;curl did.", "T1552.001", "\"banner danger\""})
        EXPECT_TRUE(mentions(page, text)) << text;
    EXPECT_TRUE(says(
        reported(report::Format::Csv),
        R"("high","decoy-sent","'=Sent a decoy. <i>curl did.","T1552.001","drop.test:443, simulated","complete")"));
    const json::Reader line = must(json::Reader::parse(reported(report::Format::JsonLines)));
    EXPECT_EQ(line.find("trace").value().canonical(), json::encode(theft().trace));
    EXPECT_EQ(line.find("traffic").value().canonical(), json::encode(theft().traffic));
}

} // namespace
} // namespace mayfly
