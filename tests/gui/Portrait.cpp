#include "RunPageDriver.h"

namespace mayfly {

/// Poses the window for the README, with real runs.
class Portrait : public RunPageDriver {
    Q_OBJECT

private slots:
    void monitor()
    {
        const Path tools = Path(MAYFLY_SOURCE_DIR) / "resources";
        signRoomyPolicy();
        for (const char* tool : {"scenarios/hello.py", "scenarios/hello.js", "samples/tour.py",
                                 "demonstrations/escape-attempt.py"}) {
            start(tools / tool);
            AWAIT(hasEnded());
        }
        start(tools / "scenarios/sleep.sh", "roomy");
        start(tools / "demonstrations/memory-hog.py");
        AWAIT(hasEnded());
        choose("watchRun");
        AWAIT(onScreen().contains("memory-hog.py"));
        QTest::qWait(1000);
        photograph("monitor");
    }
};

static const Registration<Portrait> portraitSuite;

} // namespace mayfly

#include "Portrait.moc"
