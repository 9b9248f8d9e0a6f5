#include "OutsideRun.h"
#include "WindowTest.h"
#include "base/Process.h"
#include "monitor/RunsModel.h"
#include "ui/Plot.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTreeView>

#include <csignal>

namespace mayfly {

class MonitorTest : public WindowTest {
    Q_OBJECT

    using Runs = monitor::RunsModel;

    Path waitingTool(const std::string& name) { return save(name, "#!/bin/sh\necho ready\ncat\n"); }

    /// The first row of that tool.
    [[nodiscard]] QModelIndex cell(const char* tool, Runs::Column column) const
    {
        const QAbstractItemModel* model = find<QTreeView>("liveRuns")->model();
        return model->match(model->index(0, 0), Qt::DisplayRole, QLatin1String(tool))
            .value(0)
            .siblingAtColumn(column);
    }

    [[nodiscard]] QString stateOf(const char* tool) const
    {
        return cell(tool, Runs::State).data().toString();
    }

    void select(const char* tool) const
    {
        const auto* table = find<QTreeView>("liveRuns");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(cell(tool, Runs::Tool)).center());
    }

    [[nodiscard]] const ui::Plot::Content& plot(const char* name) const
    {
        return find<ui::Plot>(name)->content();
    }

private slots:
    void keepsASelectionWhileRowsMove()
    {
        Runs model(nullptr);
        const QAbstractItemModelTester tester(&model);
        const auto show = [&](const char* ids) {
            std::vector<Glance> runs;
            for (const std::string& id : split(ids, " "))
                runs.push_back({.id = id, .tool = id, .states = {{RunState::Received, timestamp()}}});
            model.replace(runs);
        };
        show("a b c");
        const QPersistentModelIndex staying = model.index(1, 0);
        const QPersistentModelIndex leaving = model.index(0, 0);
        show("d e c b");
        QCOMPARE(staying.row(), 3);
        QCOMPARE(staying.data().toString(), "b");
        QVERIFY(!leaving.isValid());
        show("");
        QCOMPARE(model.rowCount({}), 0);
    }

    void watchesAndCancelsOtherClientsRuns()
    {
        open();
        choose("goToMonitor");
        AWAIT(text("vcpusTaken").startsWith("0 of") && onScreen().contains("Nothing is running"));
        QVERIFY(text("capacityNote").startsWith("Spares ready: 0."));
        photograph("monitor-empty");

        const OutsideRun grower(*m_home,
                                save("grow.py", "import sys, time\nkept = []\nfor n in range(40):\n"
                                                "    kept.append(b'x' * (8 << 20))\n    print('x' * 9999, "
                                                "flush=True)\n    time.sleep(0.1)\nsys.stdin.read()\n"),
                                "analysis");
        AWAIT(stateOf("grow.py") == "Running");
        OutsideRun second(*m_home, waitingTool("<b>second.sh"), "analysis");
        AWAIT(second.hasPrinted());
        const OutsideRun third(*m_home, waitingTool("third.sh"), "analysis");
        AWAIT(stateOf("third.sh") == "Queued" && stateOf("<b>second.sh") == "Running");
        QCOMPARE(cell("third.sh", Runs::From).data().toString(), "Command line");
        QVERIFY(text("vcpusTaken").startsWith("2 of"));

        QCOMPARE(text("watchedTool"), "grow.py");
        AWAIT(!plot("memoryChart").points.isEmpty() && plot("memoryChart").points.last().y() > 320 * mib);
        QVERIFY(plot("memoryChart").limit == gib && plot("outputChart").points.last().y() > 300'000);
        QVERIFY(find("stateDiagram")->accessibleDescription().endsWith("Initializing, Running"));
        QVERIFY(find("phaseBar")->accessibleDescription().contains(", Provisioning "));
        photograph("monitor-live");

        select("third.sh");
        click("cancelWatchedButton");
        click("yes");
        AWAIT(third.exitStatus() == exit_status::cancelled && stateOf("third.sh") == "Cancelled");
        select("grow.py");
        choose("cancelWatched");
        click("yes");
        AWAIT(grower.exitStatus() == exit_status::cancelled &&
              text("watchedSummary").contains("Cleanup proven"));
        QVERIFY(text("watchedSummary").contains("from the console's monitor"));
        QVERIFY(
            find("stateDiagram")->accessibleDescription().contains("Running, Cancelled, Capturing output"));
        AWAIT(plot("startTrend").reading.startsWith("median") &&
              plot("cleanupTrend").reading.startsWith("median"));
        AWAIT(!plot("cpuChart").marks.empty() && plot("cpuChart").marks.front().title == "Cancelled");
        photograph("monitor-ended");

        QSignalSpy wanted(&m_window->findChild<Workspace*>()->hub(), &ui::Hub::evidenceWanted);
        const std::string id = cell("grow.py", Runs::Id).data().toString().toStdString();
        click("openWatchedEvidenceButton");
        QVERIFY(shows("evidencePage"));
        QCOMPARE(wanted.at(0).at(0).value<std::string>(), id);

        // A watcher's going away ends nothing.
        choose("goToMonitor");
        select("<b>second.sh");
        AWAIT(!plot("processesChart").points.isEmpty() && text("watchedTool") == "<b>second.sh");
        m_window.reset();
        open();
        second.endInput();
        AWAIT(second.exitStatus().has_value());
        QCOMPARE(second.exitStatus(), 0);
    }

    void pausesStopsAndResumesFromAnyPage()
    {
        open();
        const OutsideRun running(*m_home, waitingTool("wait.sh"), "analysis");
        AWAIT(running.hasPrinted() && find("emergencyStopButton")->isEnabled());
        choose("pauseAdmission");
        find<QLineEdit>("reason")->setText("<i>patching</i> the host");
        click("submit");
        AWAIT(news("admissionNews") == "New runs are paused: <i>patching</i> the host");
        const OutsideRun refused(*m_home, waitingTool("late.sh"), "analysis");
        AWAIT(refused.exitStatus() == exit_status::refusedOrFailed);
        QVERIFY(!running.exitStatus());

        choose("goToPolicies");
        click("emergencyStopButton");
        photograph("emergency-stop");
        QTest::keyClick(find("reason"), Qt::Key_Return);
        AWAIT(running.exitStatus() == exit_status::cancelled && !shows("pauseDialog"));
        AWAIT(news("admissionNews") == "New runs are paused: Emergency stop");
        click("resumeAdmissionButton");
        AWAIT(!shows("admissionNews"));
        QVERIFY(!m_home->engine().status()->admissionStopped);
    }

    void showsNoLiveRunOfALostEngine()
    {
        open();
        choose("goToMonitor");
        const OutsideRun run(*m_home, waitingTool("orphan.sh"), "analysis");
        AWAIT(stateOf("orphan.sh") == "Running");
        ProcessHandle::open(static_cast<pid_t>(m_home->engine().status()->pid.value()))
            .value()
            .signal(SIGKILL);
        AWAIT(onScreen().contains("Nothing is running") && run.exitStatus());
        QVERIFY(!find("cancelWatchedButton")->isEnabled());
        const OutsideRun next(*m_home, waitingTool("next.sh"), "analysis");
        AWAIT(stateOf("next.sh") == "Running");
    }
};

static const Registration<MonitorTest> monitorSuite;

} // namespace mayfly

#include "MonitorTest.moc"
