#include "WindowTest.h"
#include "ui/StateDiagram.h"
#include "ui/UsageCharts.h"

#include <QBoxLayout>
#include <QDialog>

namespace mayfly {

/// The state diagram and the usage charts, on paths and samples that are hard to get from a real run.
class DrawingTest : public WindowTest {
    Q_OBJECT

    /// A state every 100 ms, but for 6 seconds in RUNNING.
    static std::vector<StateChange> timed(const std::vector<RunState>& states)
    {
        std::vector<StateChange> path;
        WallTime at = std::chrono::system_clock::now();
        for (const RunState state : states) {
            path.push_back({state, timestamp(at)});
            at += state == RunState::Running ? 6000ms : 100ms;
        }
        return path;
    }

    static std::vector<RunState> cutShort(RunState cause)
    {
        std::vector<RunState> states = mainPath();
        states.insert(std::ranges::find(states, RunState::CapturingOutput), cause);
        states.push_back(cause);
        return states;
    }

    static bool touches(const QRectF& box, QPointF point)
    {
        return box.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(point);
    }

private slots:
    void mapsEveryStateAndTransition()
    {
        for (const QSizeF boxSize : {QSizeF(0.87, 0.72), QSizeF(0.72, 0.87)}) {
            const ui::StateMap map(boxSize);
            for (const std::string_view name : namesOf(RunState()))
                QCOMPARE(
                    std::ranges::count(map.boxes(), enumNamed<RunState>(name), &ui::StateMap::Box::state), 1);
            for (const auto& box : map.boxes()) {
                QVERIFY(ui::StateMap::bounds().contains(box.area));
                QCOMPARE(std::ranges::count_if(
                             map.boxes(), [&](const auto& other) { return other.area.intersects(box.area); }),
                         1);
            }
            for (const Transition step : transitions())
                QVERIFY(std::ranges::count(map.arrows(), step, &ui::StateMap::Arrow::step) > 0);
            for (const auto& arrow : map.arrows()) {
                const std::string name =
                    fmt::format("{} > {}", nameOf(arrow.step.from), nameOf(arrow.step.to));
                QVERIFY2(isLegal(arrow.step) && arrow.route.size() >= 2, name.c_str());
                QVERIFY2(touches(map.boxes().at(arrow.from).area, arrow.route.first()), name.c_str());
                QVERIFY2(touches(map.boxes().at(arrow.to).area, arrow.route.last()), name.c_str());
                QVERIFY2(!arrow.implied || arrow.step.to == RunState::Interrupted, name.c_str());
            }
        }
    }

    void tellsACauseFromTheFinalStatus()
    {
        const ui::StateMap map({0.8, 0.8});
        const std::vector<size_t> along = map.boxesAlong(cutShort(RunState::TimedOut));
        QVERIFY(map.boxes().at(along.at(7)).state == RunState::TimedOut);
        QVERIFY(!map.boxes().at(along.back()).state);
    }

    void drawsLimitsGapsAndMarks()
    {
        QDialog sheet;
        auto* diagram = new ui::StateDiagram;
        auto* charts = new ui::UsageCharts;
        auto* column = new QVBoxLayout(&sheet);
        column->addWidget(diagram, 3);
        column->addWidget(charts, 2);
        const auto path = timed(cutShort(RunState::Cancelled));
        diagram->setPath(path, false);
        charts->setLimits({});
        charts->setStates(path);
        for (int64_t ms = 150; ms <= 6000; ms += ms == 3000 ? 900 : 150)
            charts->add({ms, ms / 2, ms * 50, ms * ms * 14, 20 * mib, std::min<int64_t>(ms / 50, 64)});
        sheet.resize(1160, 370);
        sheet.open();

        const ui::Plot::Content& processes = charts->findChild<ui::Plot*>("processesChart")->content();
        QCOMPARE(processes.reading, "64 of 64");
        QVERIFY(processes.limit == 64 && processes.tone == ui::Tone::Danger);
        QCOMPARE(processes.gaps.size(), 1U);
        QVERIFY(processes.gaps[0].from == 3000 && processes.gaps[0].to == 3900);
        QVERIFY(processes.marks.at(0).x == 6000 && processes.marks.at(0).title == "Cancelled");
        QCOMPARE(charts->findChild<ui::Plot*>("diskChart")->content().reading, "20 MiB of 256 MiB");
        photograph("drawing-wide");
        sheet.resize(600, 700);
        photograph("drawing-narrow");

        charts->clear();
        QTRY_COMPARE(processes.reading, "up to 64");
        QVERIFY(processes.points.isEmpty() && processes.marks.empty());
    }
};

static const Registration<DrawingTest> drawingSuite;

} // namespace mayfly

#include "DrawingTest.moc"
