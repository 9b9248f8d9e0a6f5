#include "WindowTest.h"
#include "base/Sha256.h"
#include "evidence-viewer/EvidencePage.h"
#include "evidence-viewer/HistogramView.h"
#include "evidence-viewer/RunColumns.h"
#include "evidence/Query.h"
#include "generator/RunGenerator.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTreeView>

namespace mayfly {

class SearchTest : public WindowTest {
    Q_OBJECT

    using Column = viewer::RunColumns::Column;
    static constexpr int runCount = 120;

    /// Busier on some days than on others. The oldest run is the only one of its tool.
    static std::vector<RunResult> fill(const ScratchHome& scratch, int count)
    {
        std::vector<Sketch> sketches;
        sketches.reserve(count);
        WallTime time = std::chrono::system_clock::now() - 21 * 24h;
        for (int number = 0; number < count; ++number)
            sketches.push_back(Sketch::varied(number, time += 1h * (number % 17 < 12 ? 1 : 10)));
        sketches.front().tool = "<b>needle&.py";
        sketches.front().status = RunState::Succeeded;
        std::filesystem::remove_all(scratch.home().evidence().parent_path()); // any runs of the prepared home
        return RunGenerator::open(scratch.home())->add(sketches).value();
    }

    void openPage(const ScratchHome& scratch)
    {
        open(scratch);
        new QAbstractItemModelTester(list()->model(), list());
        choose("goToEvidence");
    }

    [[nodiscard]] viewer::RunTableView* list() const { return find<viewer::RunTableView>("runList"); }
    [[nodiscard]] QLineEdit* bar() const { return find<QLineEdit>("filterBar"); }
    [[nodiscard]] QString cell(int row, Column column) const
    {
        return list()->model()->index(row, column).data().toString();
    }
    [[nodiscard]] bool lists(qsizetype shown, int total = runCount) const
    {
        return text("runCounts").contains(QString("%1 of %2 runs").arg(shown).arg(total)) &&
               list()->model()->rowCount() == shown;
    }

    void type(const QString& filter)
    {
        // With no window manager, nothing gives the focus back after a dialog.
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window, patienceMs()));
        QTest::keyClick(bar()->window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), filter);
    }

    void clickRow(int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(list()->viewport(), Qt::LeftButton, modifiers,
                          list()->visualRect(list()->model()->index(row, 0)).center());
    }

    std::vector<RunResult> m_runs;

private slots:
    void init()
    {
        if (m_runs.empty())
            m_runs = fill(*m_home, runCount);
    }

    void pagesThroughEveryRun()
    {
        openPage(*m_home);
        AWAIT(lists(runCount) && cell(0, Column::Tool) == ui::shown(m_runs.back().tool));
        AWAIT(text("runCounts").contains("Index checked"));
        photograph("search");
        list()->scrollToBottom();
        AWAIT(cell(runCount - 1, Column::Tool) == "<b>needle&.py");
        QCOMPARE(cell(runCount - 1, Column::Summary), "Exited 0. Cleanup proven; behaviour not observed.");
    }

    void checksAndCompletesAFilterAsItIsTyped()
    {
        openPage(*m_home);
        AWAIT(lists(runCount));
        type("tool:*.py statsu:failed");
        QVERIFY(text("filterMistake").contains("“statsu”: there is no such field. Did you mean status?"));
        photograph("search-mistake");
        QTest::keyClick(bar(), Qt::Key_Escape);
        QVERIFY(bar()->text().isEmpty() && text("filterMistake").isEmpty());

        type("te");
        for (const QString& offered : QStringList{"tenant:", "ci"}) {
            AWAIT(QApplication::activePopupWidget());
            auto* offers = qobject_cast<QTreeView*>(QApplication::activePopupWidget());
            QCOMPARE(offers->model()->index(0, 0).data().toString(), offered);
            QTest::keyClick(offers, Qt::Key_Down);
            QTest::keyClick(offers, Qt::Key_Return);
        }
        QCOMPARE(bar()->text(), "tenant:ci");
        AWAIT(lists(std::ranges::count(m_runs, "ci", &RunResult::tenant)));

        type("haystack");
        AWAIT(shows("noMatch"));
        photograph("search-no-match");
        click("clearFilterButton");
        AWAIT(lists(runCount));
    }

    void filtersByTheHistogram()
    {
        openPage(*m_home);
        AWAIT(lists(runCount));
        auto* chart = find<viewer::HistogramView>("histogram");
        qsizetype dragged = 0;
        for (const runs::Histogram::Bar& bar : std::span(chart->histogram().bars).subspan(10, 21))
            dragged += bar.runs;
        QVERIFY(dragged > 10 && dragged < runCount);
        QTest::mousePress(chart, Qt::LeftButton, {}, chart->columnOf(30).center().toPoint());
        QTest::mouseRelease(chart, Qt::LeftButton, {}, chart->columnOf(10).center().toPoint());
        AWAIT(lists(dragged));

        const auto& bars = chart->histogram().bars;
        const auto highest = std::ranges::max_element(bars, {}, &runs::Histogram::Bar::runs);
        const qsizetype clicked = highest->runs;
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          chart->columnOf(static_cast<int>(highest - bars.begin())).center().toPoint());
        AWAIT(lists(clicked));
        QCOMPARE(bar()->text().count("after:"), 1);
    }

    void showsTheRunThatIsWantedAndPivotsFromIt()
    {
        openPage(*m_home);
        auto* hub = &m_window->findChild<Workspace*>()->hub();
        emit hub->searchWanted("status:rejected");
        AWAIT(lists(std::ranges::count(m_runs, RunState::Rejected, &RunResult::state)));
        choose("goToRun");
        emit hub->evidenceWanted(m_runs.front().id);
        AWAIT(list()->selectedRun() && list()->selectedRun()->record.result.id == m_runs.front().id);
        AWAIT(onScreen().contains("<b>needle&.py"));
        photograph("search-selected");

        find<QAction>("sameTask")->trigger();
        AWAIT(lists(4) && list()->selectedRun());
        QCOMPARE(bar()->text(), "task:ticket-0");
        clickRow(0, Qt::ControlModifier);
        choose("copyRunIds");
        AWAIT(QApplication::clipboard()->text().toStdString() == m_runs[3].id + "\n" + m_runs[0].id);
        AWAIT(onScreen().contains(ui::shown(m_runs[3].tool)));
        photograph("search-two");
    }

    void sharesSavedFiltersWithTheCommandLine()
    {
        mayfly({"filter", "save", "R&D", "tenant:research"});
        openPage(*m_home);
        auto* saved = find<QMenu>("savedFilters");
        AWAIT(lists(runCount) && saved->actions().first()->text() == "R&&D");
        saved->actions().first()->trigger();
        AWAIT(lists(std::ranges::count(m_runs, "research", &RunResult::tenant)));

        type("needle");
        find<QAction>("saveFilter")->trigger();
        QTest::keyClicks(find("filterName"), "mine");
        click("submit");
        AWAIT(!QApplication::activeModalWidget());
        QVERIFY(mayfly({"runs", "--saved", "mine"}).contains("needle"));
    }

    void holdsAndExpiresRuns()
    {
        const ScratchHome scratch({"keys", "policies", "evidence"});
        fill(scratch, 5);
        openPage(scratch);
        AWAIT(lists(5, 5));
        clickRow(4);
        choose("holdRuns");
        AWAIT(shows("holdReason"));
        QTest::keyClicks(find("holdReason"), "case 12");
        click("submit");
        AWAIT(cell(4, Column::Content) == "On hold" && !QApplication::activeModalWidget());

        choose("setRetention");
        AWAIT(news("retentionEffect").startsWith("Off"));
        QTest::keyClicks(find("maxAge"), "7");
        QVERIFY(news("retentionEffect").contains("is not an age"));
        QTest::keyClicks(find("maxAge"), " days");
        AWAIT(news("retentionEffect").contains("will be removed now"));
        photograph("search-retention");
        click("submit");
        AWAIT(shows("yes"));
        click("yes");
        AWAIT(!QApplication::activeModalWidget());
        type("is:expired");
        AWAIT(list()->model()->rowCount() < 5 && cell(0, Column::Content) == "Expired");
        type("is:held -is:expired");
        AWAIT(lists(1, 5));
    }

    void readsTheLogItselfWhenTheIndexHidesARun()
    {
        const ScratchHome scratch({"keys", "evidence"}); // which gets no engine
        fill(scratch, 5);
        const auto tamper = [&](const char* sql) {
            Db(scratch.home().evidence().native(), SQLite::OPEN_READWRITE).exec(sql);
        };
        openPage(scratch);
        AWAIT(lists(5, 5) && text("runCounts").contains("Index checked"));
        tamper("DELETE FROM run_terms WHERE value LIKE '%needle%'");
        bar()->setText("needle");
        AWAIT(news("damageNews").contains("the index of runs has been altered") && lists(1, 5));
        AWAIT(cell(0, Column::Status) == "Succeeded");

        tamper("DELETE FROM log WHERE position = (SELECT max(position) FROM log)");
        choose("clearFilter");
        choose("reloadRuns");
        AWAIT(news("damageNews").contains("its checkpoint was signed over") && lists(4, 4));
        AWAIT(cell(0, Column::Status) == "Unverified" && cell(3, Column::Tool) == "<b>needle&.py");
        photograph("search-damaged");
    }

    void createsNothingWithoutAHome()
    {
        const ScratchHome nothing(std::vector<std::string>{});
        openPage(nothing);
        AWAIT(shows("noStore"));
        QVERIFY(!find<QAction>("setRetention")->isEnabled());
        photograph("search-no-home");
        QVERIFY(std::filesystem::is_empty(nothing.path()));
    }

    void keepsItsPlaceAsARunComesIn()
    {
        openPage(*m_home);
        AWAIT(lists(runCount));
        list()->verticalScrollBar()->setValue(40);
        clickRow(42);
        clickRow(45, Qt::ShiftModifier);
        const std::vector<int64_t> selected = list()->selectedKeys();
        QCOMPARE(selected.size(), 4U);
        mayfly({"run", QString::fromStdString(save("new.sh", "echo new"))});
        AWAIT(lists(runCount + 1, runCount + 1) && cell(0, Column::Status) == "Succeeded");
        QCOMPARE(cell(0, Column::Tool), "new.sh");
        QCOMPARE(list()->selectedKeys(), selected);
        QCOMPARE(list()->rowAt(0), 41);
    }
};

static const Registration<SearchTest> searchSuite;

} // namespace mayfly

#include "SearchTest.moc"
