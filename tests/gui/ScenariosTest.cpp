#include "RunPageDriver.h"
#include "ui/Replay.h"

#include <QApplication>
#include <QScopeGuard>
#include <QSlider>
#include <QTableView>

namespace mayfly {

class ScenariosTest : public RunPageDriver {
    Q_OBJECT

private slots:
    /// Several in one window, since a scratch home takes a boot to make.
    void demonstratesControlsAndLeavesRealWorkAlone()
    {
        open();
        const auto stopEngines = qScopeGuard([this] { stopScratchEngines(); });
        const size_t realRuns = m_home->engine().call(api::ListRuns{}).value().size();
        choose("goToScenarios");
        photograph("scenarios");
        demonstrateBehaviour("stealing-twin", "What caught it");
        demonstrateControl("fork-bomb", "processes");
        demonstrateControl("crashed-supervisor", "Interrupted");
        demonstrateControl("failed-cleanup", "Quarantined");
        QCOMPARE(m_window->size(), QSize(1280, 720));
        if (QTest::currentTestFailed())
            return;
        const EngineClient scratch(scratchHomes().at(0));
        const std::string quarantined = scratch.call(api::ListRuns{{.most = 1}}).value().at(0).id;
        QVERIFY(!scratch.call(api::RetryQuarantine{quarantined}));
        QCOMPARE(m_home->engine().call(api::ListRuns{}).value().size(), realRuns);
        const api::EngineStatus real = m_home->engine().status().value();
        QVERIFY(!real.admissionStopped && real.unacknowledgedAlerts == 0);
        QVERIFY(shows("letGoButton"));
        choose("letGo");
        QVERIFY(scratch.call(api::RetryQuarantine{quarantined}));

        click("resetPracticeButton");
        click("yes");
        AWAIT(shows("scenariosPage"));
        QCOMPARE(std::ssize(scratchHomes()), 1);
        QVERIFY(EngineClient(scratchHomes().at(0)).call(api::ListRuns{}).value().empty());
        click("leavePracticeButton");
        QVERIFY(!shows("practiceBar"));
        QCOMPARE(m_window->windowTitle(), "Mayfly");
    }

    void demonstratesTheRestOfTheGallery()
    {
        THOROUGH_ONLY();
        open();
        const auto stopEngines = qScopeGuard([this] { stopScratchEngines(); });
        const size_t realRuns = m_home->engine().call(api::ListRuns{}).value().size();
        demonstrateBehaviour("honest-tool", "What watched it");
        demonstrateControl("memory-hog", "memory");
        demonstrateControl("disk-filler", "disk");
        demonstrateControl("endless-loop", "cpu");
        demonstrateControl("escape-attempt", "Exited 0");
        QCOMPARE(m_home->engine().call(api::ListRuns{}).value().size(), realRuns);
    }

    void replaysARunFromTheCommandLineStepByStep()
    {
        open();
        mayfly({"run",
                QString::fromStdString(save("steps.sh", "echo first; sleep 2; echo second >&2; sleep 1"))});
        choose("goToEvidence");
        AWAIT(find<QTableView>("runList")->model()->rowCount() > 0);
        find<QTableView>("runList")->selectRow(0);
        AWAIT(shows("replayRunButton") && find("replayRunButton")->isEnabled());
        choose("replayRun");
        AWAIT(text("replayHeading") == "Received");
        QStringList headings;
        while (output().isEmpty() && headings.size() < 20) {
            headings << text("replayHeading");
            click("stepForwardButton");
            QTest::qWait(100);
        }
        QCOMPARE(headings, QStringList({"Received", "Validated", "Authorized", "Queued", "Provisioning",
                                        "Initializing", "Running"}));
        QCOMPARE(output(), "first");
        QTest::keyClick(&*m_window, Qt::Key_Right);
        AWAIT(output() == "first\nsecond");
        photograph("replay");
        choose("stepBack");
        AWAIT(output() == "first");

        const int usual = find("narration")->fontInfo().pixelSize();
        click("largeTypeForReplayButton");
        QVERIFY(find("narration")->fontInfo().pixelSize() > usual &&
                find("output")->fontInfo().pixelSize() > usual);
        photograph("replay-large");
        choose("largeType");
        QCOMPARE(find("narration")->fontInfo().pixelSize(), usual);

        click("playReplayButton");
        AWAIT(text("replayHeading") == "Finished");
        QVERIFY(text("narration").contains("Cleanup proven"));
    }

    void replaysOutputThatHasNoRecordingAtTheToolsEnd()
    {
        const ui::Replay replay({.states = {{RunState::Running, "2026-01-01T00:00:00Z"},
                                            {RunState::CapturingOutput, "2026-01-01T00:00:03Z"}},
                                 .usage = {.wallMs = 2900},
                                 .output = {{Stream::Stdout, 5}, {Stream::Stderr, 7}}},
                                std::nullopt);
        const ui::Replay::Frame& printed = replay.frames().at(replay.stepAfter(0));
        QCOMPARE(printed.at.count(), 2900);
        QCOMPARE(replay.recording().moments.at(printed.moments - 1).stderrBytes, 7);
        QCOMPARE(replay.stepAfter(replay.stepAfter(0)), replay.frames().size() - 1);
    }

private:
    void demonstrateBehaviour(const char* name, const char* verdict)
    {
        choose("goToScenarios");
        choose(name);
        AWAIT(hasEnded() && news("coverage").startsWith("Traced throughout"));
        QCOMPARE(text("scenarioVerdict"), QLatin1String(verdict));
        photograph(name);
    }

    void demonstrateControl(const char* name, const char* ending)
    {
        choose("goToScenarios");
        choose(name);
        QVERIFY(shows("practiceBar") && m_window->windowTitle().contains("demonstration"));
        AWAIT(hasEnded());
        QCOMPARE(text("scenarioVerdict"), "What stopped it");
        QVERIFY2(news("closingLine").contains(QLatin1String(ending), Qt::CaseInsensitive),
                 qPrintable(onScreen()));
        photograph(name);
    }

    [[nodiscard]] std::vector<Home> scratchHomes() const
    {
        const Path folder = m_home->home().cache() / "demonstrations";
        std::vector<Home> homes;
        for (const std::string& name : listFolder(folder).value_or(std::vector<std::string>()))
            homes.emplace_back(folder / name);
        return homes;
    }

    void stopScratchEngines()
    {
        m_window.reset();
        for (const Home& home : scratchHomes())
            std::ignore = EngineClient(home).stop();
    }
};

static const Registration<ScenariosTest> scenariosSuite;

} // namespace mayfly

#include "ScenariosTest.moc"
