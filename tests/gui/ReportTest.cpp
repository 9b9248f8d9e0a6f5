#include "WindowTest.h"
#include "evidence/Query.h"
#include "generator/RunGenerator.h"

#include <QLineEdit>
#include <QTableView>

namespace mayfly {

class ReportTest : public WindowTest {
    Q_OBJECT

    [[nodiscard]] QString contentOf(const char* name) const
    {
        return QString::fromStdString(readFile(m_home->path() / name).value_or(""));
    }

    void list(const QString& filter, int count)
    {
        open();
        choose("goToEvidence");
        QTest::keyClicks(find<QLineEdit>("filterBar"), filter);
        AWAIT(find<QTableView>("runList")->model()->rowCount() == count &&
              text("runCounts").contains(QString("%1 of").arg(count)));
    }

    std::vector<RunResult> m_runs;

private slots:
    void init()
    {
        if (!m_runs.empty())
            return;
        std::vector<Sketch> sketches;
        for (const char* tool : {"wanted-1.py", "wanted-2.py", "other.py"})
            sketches.emplace_back(Sketch::varied(0, std::chrono::system_clock::now())).tool = tool;
        m_runs = RunGenerator::open(m_home->home())->add(sketches).value();
    }

    void writesAPageOnTheSelectedRun()
    {
        list("tool:other.py", 1);
        find<QTableView>("runList")->selectRow(0);
        choose("reportOnSelection");
        AWAIT(shows("reportDialog"));
        photograph("report-dialog");
        click("submit");
        pick(m_home->path() / "one.html");
        AWAIT(news("evidenceNews").startsWith("Report saved:"));
        QVERIFY(contentOf("one.html").contains("<h1>other.py</h1>") &&
                !contentOf("one.html").contains("UNVERIFIED"));
    }

    void writesAllThatMatchAndTellsOfDamage()
    {
        Db(m_home->home().evidence().native(), SQLite::OPEN_READWRITE)
            .exec(
                fmt::format("DELETE FROM blobs WHERE sha256 = '{}'", m_runs.front().isolationSha256.value()));
        list("tool:wanted*", 2);
        choose("reportOnList");
        AWAIT(shows("reportDialog"));
        click("reportAsCsv");
        click("submit");
        pick(m_home->path() / "all.csv");
        AWAIT(news("evidenceNews").contains("1 of 2 runs marked as unverified"));
        const QStringList lines = contentOf("all.csv").split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[1].contains("wanted-2.py") && lines[1].section(',', 1, 1) == "true");
        QVERIFY(lines[2].contains("wanted-1.py") && lines[2].section(',', 1, 1) == "false");
    }
};

static const Registration<ReportTest> reportSuite;

} // namespace mayfly

#include "ReportTest.moc"
