#include "RunPageDriver.h"
#include "records/Attempts.h"
#include "ui/BehaviourTabs.h"
#include "ui/FindingList.h"
#include "ui/Replay.h"

#include <QAbstractItemModelTester>
#include <QListView>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTableView>
#include <QTreeView>

namespace mayfly {

class BehaviourTest : public RunPageDriver {
    Q_OBJECT

private slots:
    void prepare() { signWatchfulPolicy(); }

    void growsWithTheNewsAndNarrowsToWhatIsAsked()
    {
        const Bench bench(*this);
        ui::BehaviourFeed& feed = bench.tabs->feed();
        feed.begin("default");
        QVERIFY(!bench.host.findChild<QTreeView*>("events"));
        turnTo("bench", "Behaviour");
        QVERIFY(news("noEvents").startsWith("Watching"));
        const QAbstractItemModelTester events(bench.host.findChild<QTreeView*>("events")->model());
        const QAbstractItemModelTester findings(bench.host.findChild<QListView*>("findings")->model());
        feed.add({.events = {{.process = 1, .act = Act::Fork},
                             {0, 1, Act::Execute, "/usr/bin/sh", "", 0, {"sh", "-c", "<b>x y"}},
                             {.process = 1, .act = Act::Read, .subject = "/usr/lib/libc.so", .startUp = true},
                             {.process = 2, .act = Act::Fork, .parent = 1}}});
        AWAIT(rows("events") == QStringList{"sh -c '<b>x y'", "-A copy of sh"});
        feed.add({.events = {{0, 2, Act::Execute, "/usr/bin/cat", "", 0, {"cat"}},
                             {0, 2, Act::Read, "/home/tool/.env"},
                             {0, 1, Act::Write, "/tmp/Note"}},
                  .findings = {
                      {{"a", Concern::Low, "Minor.", {}, {6}}, {"b", Concern::High, "Grave.", {}, {5}}}}});
        const QStringList all{"sh -c '<b>x y'", "-cat", "--Read  /home/tool/.env", "-Wrote  /tmp/Note"};
        AWAIT(rows("events") == all);
        QCOMPARE(rows("findings"), QStringList({"High: Grave.", "Low: Minor."}));
        QCOMPARE(bench.host.tabText(1), "Behaviour (2)");
        QCOMPARE(text("eventCount"), "4 of 5 events");
        click("showStartUp");
        QCOMPARE(rows("events").at(1), "-Read  /usr/lib/libc.so");
        click("showStartUp");

        chooseRow("findings", "High");
        QCOMPARE(rows("events"), all.first(3));
        feed.add({.findings = std::vector<Finding>{{"c", Concern::High, "Other."},
                                                   {"b", Concern::High, "Grave.", {}, {5, 6}}}});
        QCOMPARE(rows("events"), all);
        QTest::keyClick(find("findings"), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(find("eventFilter"), "note TMP");
        QCOMPARE(rows("events"), QStringList({all[0], all[3]}));
        QTest::keyClicks(find("eventFilter"), " libc");
        QVERIFY(news("noEvents").startsWith("No event matches"));
        QTest::keyClick(find("eventFilter"), Qt::Key_Escape);
        QCOMPARE(rows("events"), all);

        turnTo("bench", "Network");
        const QAbstractItemModelTester contacts(find<QTreeView>("contacts")->model());
        feed.add({.contacts = {{.host = "a.test", .port = 80}, {.number = 1, .host = "b.test"}}});
        AWAIT(rows("contacts") == QStringList{"a.test:80", "b.test"});
        feed.add(
            {.contacts = {{.host = "a.test", .port = 80, .requests = {{"GET", "/x", {}, "it is odd"}}}}});
        AWAIT(rows("contacts") == QStringList{"a.test:80", "-GET /x", "b.test"});
        QVERIFY(text("contactStory").contains("A request was refused: it is odd."));
        QVERIFY(find("allowThisButton")->isEnabled() && !find("draftFromRunButton")->isEnabled());
        chooseRow("contacts", "b.test");
        QVERIFY(!find("allowThisButton")->isEnabled());
        feed.present(
            Behaviour{.traffic = {.unlistedAttempts = 7, .leases = {{"", "ci", "a.test", "X-Key", "KEY"}}}});
        QVERIFY(text("networkRemarks").contains("7 more attempts") &&
                text("networkRemarks").contains("X-Key"));
    }

    void offersToAllowOnlyWhatIsFitToBe()
    {
        const Bench bench(*this);
        bench.tabs->feed().begin("default");
        bench.tabs->feed().add(
            {.contacts = {{.host = "drop.test", .port = 443},
                          {.number = 1, .host = "drop.test", .port = 80},
                          {.number = 2, .host = "time.test", .port = 123, .reason = reasonOfUdp},
                          {.number = 3, .host = "api.test", .port = 443}},
             .findings = std::vector<Finding>{{"decoy-sent", Concern::High, "Grave.", {}, {}, {0}}}});
        // With no trace, a finding still leads to its contact.
        turnTo("bench", "Behaviour");
        chooseRow("findings", "High");
        click("showSent");
        AWAIT(shows("contacts"));
        for (const auto& [place, words] : {std::pair{"drop.test:443", "high severity"},
                                           {"drop.test:80", "high severity"},
                                           {"time.test:123", "No policy can"}}) {
            chooseRow("contacts", QLatin1String(place));
            QVERIFY2(!find("allowThisButton")->isEnabled(), place);
            QVERIFY2(find("allowThisButton")->toolTip().contains(QLatin1String(words)), place);
        }
        chooseRow("contacts", "api.test");
        QVERIFY(find("allowThisButton")->isEnabled());
    }

    void givesAFindingTheHeightOfItsWords()
    {
        ui::FindingList list;
        list.present({{"a", Concern::Low, "Wrote. One two"},
                      {"b", Concern::Low, "Wrote. One\xef\xb7\x90two"},
                      {"c", Concern::Low, "Wrote. It went on to write a good many more files than these."}});
        list.resize(900, 600);
        list.show();
        const auto heightOf = [&](int row) { return list.visualRect(list.model()->index(row, 0)).height(); };
        AWAIT(heightOf(0) > 0 && heightOf(2) == heightOf(0));
        QCOMPARE(heightOf(1), heightOf(0));
        list.resize(200, 600);
        AWAIT(heightOf(2) > heightOf(0));
    }

    void neverTakesBlindnessForSilence()
    {
        const Bench bench(*this);
        turnTo("bench", "Behaviour");
        bench.tabs->feed().present(Behaviour{{Coverage::Complete}});
        QVERIFY(news("noEvents").startsWith("Nothing seen") && shows("noFindings"));
        bench.tabs->feed().present(Behaviour{{Coverage::NotTraced, "the policy turns the trace off"}});
        QVERIFY(news("noEvents").startsWith("Not traced: The policy turns") && !shows("noFindings"));
        bench.tabs->feed().present(Behaviour{{Coverage::Partial, {}, 12, {{0, 1, Act::Read, "/etc/hosts"}}}});
        QCOMPARE(news("coverage"), "Trace incomplete: Events lost: 12.");
    }

    void showsTheTwinCaughtAndWhatIsNewInIt()
    {
        start(Path(MAYFLY_SOURCE_DIR) / "resources/demonstrations/word-count.py", "watchful");
        AWAIT(hasEnded());
        QVERIFY2(news("closingLine").startsWith("Finished"), qPrintable(onScreen()));
        turnTo("views", "Behaviour");
        AWAIT(news("coverage").startsWith("Traced throughout"));
        photograph("behaviour-honest");

        start(Path(MAYFLY_SOURCE_DIR) / "resources/demonstrations/word-count-twin.py", "watchful");
        turnTo("views", "Behaviour");
        AWAIT(hasEnded() && news("coverage").startsWith("Traced throughout"));
        QVERIFY2(news("closingLine").startsWith("Serious finding: Exited 0. Read and sent"),
                 qPrintable(onScreen()));
        photograph("behaviour-twin");
        chooseRow("findings", "High");
        QVERIFY(!rows("events").filter("Read  /home/tool/").isEmpty());
        photograph("behaviour-finding");
        click("showSent");
        AWAIT(find<QPlainTextEdit>("sentText")->toPlainText().startsWith("POST /"));
        QVERIFY(find<QPlainTextEdit>("sentText")->toPlainText().contains("HTTP/1.1\n"));
        QVERIFY(text("contactStory").contains("nothing left this machine"));
        photograph("network-twin");

        choose("compareWithPrevious");
        AWAIT(shows("deeds"));
        const QAbstractItemModelTester deeds(find<QTreeView>("deeds")->model());
        QVERIFY(rows("deeds", 2).first().startsWith("Read and sent"));
        QVERIFY(rows("deeds", 2).contains("metrics.wordcount.test:443"));
        QVERIFY2(rows("deeds", 2).filter("/workspace/input/").isEmpty(),
                 qPrintable(rows("deeds", 2).join(u'\n')));
        photograph("behaviour-difference");
        choose("goToMonitor");
        AWAIT(rows("liveRuns", 2).value(0) == "High");
        photograph("monitor-findings");
    }

    void showsTheSameFromTheEvidenceAndOnTheCommandLine()
    {
        const std::vector<RunResult> runs = m_home->engine().call(api::ListRuns{{.most = 2}}).value();
        const QString twin = QString::fromStdString(runs.at(0).id);
        const QString honest = QString::fromStdString(runs.at(1).id);
        QVERIFY(
            mayfly({"compare", honest, twin}).contains(QRegularExpression("high finding +Read and sent")));
        QVERIFY(mayfly({"compare", twin, twin, "--json"}).contains(R"("added": [])"));

        open();
        choose("goToEvidence");
        AWAIT(rows("runList", 3).value(0) == "High" && rows("runList", 3).value(1) == "None");
        photograph("evidence-findings");
        find<QTableView>("runList")->selectRow(0);
        AWAIT(shows("dossierTabs"));
        turnTo("dossierTabs", "Behaviour");
        AWAIT(news("coverage").startsWith("Traced throughout"));
        photograph("dossier-behaviour");
        turnTo("dossierTabs", "Network");
        AWAIT(find<QPlainTextEdit>("sentText")->toPlainText().startsWith("POST /"));
        photograph("dossier-network");
        find<QTableView>("runList")->selectAll();
        AWAIT(shows("deeds") && rows("deeds", 2).first().startsWith("Read and sent"));
        photograph("dossier-difference");

        const Path bundle = m_home->path() / "twin.mayfly";
        mayfly({"evidence", "export", twin, "--digests-only", "--to", QString::fromStdString(bundle)});
        drop(bundle);
        AWAIT(rows("runList", 3) == QStringList{"High"});
        find<QTableView>("runList")->selectRow(0);
        AWAIT(shows("networkRemarks") && text("networkRemarks").startsWith("Content not in this bundle"));
        QVERIFY(rows("contacts").contains("metrics.wordcount.test:443") &&
                !find("allowThisButton")->isEnabled());
        turnTo("dossierTabs", "Behaviour");
        QVERIFY(news("noEvents").startsWith("Content not in") && rows("findings").first().startsWith("High"));
        photograph("bundle-behaviour");
    }

    void opensADraftFromADenialAndFromARun()
    {
        start(save("fetch.sh",
                   "curl -s https://api.example.test/; cat /etc/shadow; rm -f /tmp/none; ls /tmp | wc -l"));
        turnTo("views", "Network");
        AWAIT(hasEnded() && find("draftFromRunButton")->isEnabled());
        QCOMPARE(rows("contacts"), QStringList{"api.example.test:443"});
        QCOMPARE(rows("contacts", 1) + rows("contacts", 2), QStringList({"Denied", "curl"}));
        photograph("network-denied");
        click("allowThisButton");
        AWAIT(shows("draftEditor") && news("policyNews").contains("api.example.test:443"));
        choose("goToRun");
        choose("draftFromRun");
        AWAIT(shows("draftEditor") && news("policyNews").startsWith("An unsigned draft"));
        choose("goToRun");
        turnTo("views", "Behaviour");
        AWAIT(rows("events").filter("Was refused  /etc/shadow").value(0).endsWith("Permission denied)"));
        photograph("behaviour-shell");
    }

    void showsDroppedFilesAsBytes()
    {
        start(save("dropper.sh", "echo '<b>echo ran' > /tmp/stage2.sh"), "watchful");
        AWAIT(hasEnded() && turnTo("views", "Dropped (1)"));
        AWAIT(find<QPlainTextEdit>("previewText")->toPlainText() == "<b>echo ran\n");
        photograph("behaviour-dropped");
    }

    void replaysAFindingWhereItHappened()
    {
        const ui::Replay replay(
            {.states = {{RunState::Running, "2026-01-01T00:00:00Z"},
                        {RunState::CapturingOutput, "2026-01-01T00:00:03Z"}},
             .usage = {.wallMs = 2900}},
            std::nullopt,
            {.trace = {.events = {{.atMs = 1200}}}, .findings = {{"a", Concern::High, "Grave.", {}, {0}}}});
        const ui::Replay::Frame& step = replay.frames().at(replay.stepAfter(0));
        QCOMPARE(step.at.count(), 1200);
        QVERIFY(step.finding && !replay.frames().back().finding);
    }

private:
    /// The tabs on their own, on top of the window, for a feed that the test fills.
    struct Bench {
        explicit Bench(BehaviourTest& test)
            : hub(test.m_home->home())
        {
            test.open();
            host.setParent(&*test.m_window);
            host.setObjectName("bench");
            host.addTab(new QWidget, "Output");
            tabs = new ui::BehaviourTabs(hub, &host);
            host.setGeometry(test.m_window->rect());
            host.show();
        }

        ui::Hub hub;
        QTabWidget host;
        ui::BehaviourTabs* tabs = nullptr;
    };

    /// A line for each row, with a dash for each level.
    [[nodiscard]] QStringList rows(const char* view, int column = 0, const QModelIndex& parent = {}) const
    {
        const QAbstractItemModel* model = find<QAbstractItemView>(view)->model();
        QStringList lines;
        for (int row = 0; row < model->rowCount(parent); ++row) {
            lines << model->index(row, column, parent).data().toString();
            if (!qobject_cast<QTreeView*>(find(view)))
                continue;
            for (const QString& below : rows(view, column, model->index(row, 0, parent)))
                lines << u'-' + below;
        }
        return lines;
    }
};

static const Registration<BehaviourTest> behaviourSuite;

} // namespace mayfly

#include "BehaviourTest.moc"
