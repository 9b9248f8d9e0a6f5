#include "Checks.h"
#include "base/Sha256.h"
#include "generator/RunGenerator.h"
#include "report/Excerpt.h"
#include "report/Records.h"
#include "report/Report.h"

namespace mayfly::report {
namespace {

class Reports : public testing::Test {
protected:
    ScratchFolder scratch;
    Home home{scratch / "home"};
    std::vector<RunResult> made =
        must(must(RunGenerator::open(home)).add({Sketch(), {.status = RunState::Failed}}));
    std::string goodRun = made[0].id;
    std::string failedRun = made[1].id;

    [[nodiscard]] Order orderFor(Format format, Strings ids) const
    {
        return {format, std::move(ids), std::bind_front(readDossier, home)};
    }

    [[nodiscard]] std::string written(const Order& order) const
    {
        must(save(order, scratch / "report"));
        return contentOf(scratch / "report");
    }

    /// A run whose only output is this.
    static Excerpt excerptOfOutput(const std::string& bytes, std::optional<TerminalSize> terminal = {})
    {
        struct OneBlob : EvidenceSource {
            std::string bytes;
            [[nodiscard]] Result<Filing> filingOf(const std::string&) const override { return Filing(); }
            [[nodiscard]] Result<Holding> stream(const std::string&, const ChunkSink& sink) const override
            {
                TRY(sink(bytes));
                return Holding::Present;
            }
        };
        const auto source = std::make_shared<OneBlob>();
        source->bytes = bytes;
        const Dossier run{.recording = Recording{.moments = {{0, std::ssize(bytes), 0, terminal}}},
                          .source = source};
        return must(excerptOf(run, {Stream::Stdout, std::ssize(bytes), sha256Hex(bytes)}));
    }
};

TEST_F(Reports, NoCellBeginsAFormula)
{
    for (const auto& [name, cell] :
         std::vector<std::pair<std::string, std::string>>{{"=1+1", R"("'=1+1")"},
                                                          {" @x", R"(" '@x")"},
                                                          {"-2", R"("'-2")"},
                                                          {"＋1", R"("'＋1")"},
                                                          {"a;=1", R"("a;'=1")"},
                                                          {"\t=1", R"("\x09=1")"},
                                                          {"a\r\n=1", R"("a\x0d\x0a=1")"},
                                                          {"a\",=1", R"("a"",=1")"},
                                                          {"a-b.py", R"("a-b.py")"}})
        EXPECT_TRUE(says(csvLine({.result = {.tool = name}}), "," + cell + ","));
}

TEST_F(Reports, AnAidefendRecordNamesTheStageThatFailed)
{
    Dossier run = must(readDossier(home, failedRun));
    EXPECT_TRUE(says(aidefendLine(run), R"("outcome":"PASS","pod_absent":true)"));
    EXPECT_TRUE(says(aidefendLine(run), R"("terminal_phase":"Failed")"));
    EXPECT_FALSE(mentions(aidefendLine(run), "error_stage"));
    run.result.outcome = Outcome::Error;
    EXPECT_TRUE(says(aidefendLine(run), R"("error_stage":"execution")"));
    run.result.cleanup.absent = false;
    EXPECT_TRUE(says(aidefendLine(run), R"("error_stage":"teardown")"));
}

TEST_F(Reports, ARunThatCannotBeReadIsMarkedInEveryFormat)
{
    for (const auto& [format, mark] : {std::pair(Format::Html, "UNVERIFIED"),
                                       {Format::Csv, "\"run-lost\",false,"},
                                       {Format::JsonLines, R"("verified":false)"},
                                       {Format::Aidefend, R"("outcome":"FAIL")"}}) {
        EXPECT_FALSE(mentions(written(orderFor(format, {goodRun, failedRun})), mark));
        EXPECT_TRUE(says(written(orderFor(format, {goodRun, "run-lost"})), mark));
    }
}

TEST_F(Reports, ALiveRunNeverPasses)
{
    EXPECT_TRUE(
        says(aidefendLine({.result = {.outcome = Outcome::Pass}, .live = true}), R"("outcome":"ERROR")"));
}

TEST_F(Reports, APageFromADamagedStoreSaysSo)
{
    Order order = orderFor(Format::Html, {goodRun, failedRun});
    order.damage = Error{"a page is torn"};
    const std::string page = written(order);
    EXPECT_TRUE(says(page, "(UNVERIFIED)</title>"));
    EXPECT_TRUE(says(page, "Because a page is torn"));
}

TEST_F(Reports, APageListsEveryRunAndDescribesAHundred)
{
    Order order = orderFor(Format::Html, Strings(102, failedRun));
    order.read = [run = must(readDossier(home, failedRun))](const auto&, const auto&) -> Result<Dossier> {
        return run;
    };
    const std::string page = written(order);
    const auto isRow = [](const std::string& line) { return mentions(line, "✓ Verified</div></td></tr>"); };
    EXPECT_EQ(std::ranges::count_if(split(page, "\n"), isRow), 102);
    EXPECT_TRUE(mentions(page, "id=\"run-100\"") && !mentions(page, "run-101"));
}

TEST_F(Reports, CancellingLeavesTheEarlierFile)
{
    const Path file = put(scratch / "out/report.csv", "earlier");
    std::stop_source stop;
    const Watcher watcher{[&](const Tally&) { stop.request_stop(); }, stop.get_token()};
    EXPECT_TRUE(failed(save(orderFor(Format::Csv, {goodRun, failedRun}), file, watcher), "cancelled"));
    EXPECT_EQ(contentOf(file), "earlier");
    EXPECT_EQ(must(listFolder(file.parent_path())).size(), 1);
}

TEST_F(Reports, AnExcerptHasBothEndsAndWholeCharacters)
{
    EXPECT_EQ(excerptOfOutput("a\nb\n").head, "a\nb\n");
    const Excerpt cut = excerptOfOutput("first" + join(Strings(2 * mib, "漢"), "") + "last!");
    EXPECT_TRUE(cut.head.starts_with("first") && cut.tail.ends_with("last!"));
    EXPECT_TRUE(isUtf8(cut.head) && isUtf8(cut.tail));
    EXPECT_LE(cut.head.size() + cut.tail.size(), 8 * kib);
    EXPECT_EQ(excerptOfOutput("$ \x1b[31mlx\bs é\x1b]0;x\a\r\n", TerminalSize()).head, "$ ls é");
}

} // namespace
} // namespace mayfly::report
