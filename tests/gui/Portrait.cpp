#include "RunPageDriver.h"

#include <QLineEdit>

namespace mayfly {

/// Poses the window for the README, with real runs.
class Portrait : public RunPageDriver {
    Q_OBJECT

private slots:
    void twin()
    {
        const Path tools = Path(MAYFLY_SOURCE_DIR) / "resources/demonstrations";
        for (const char* tool : {"word-count.py", "word-count-twin.py"}) {
            start(tools / tool, "analysis");
            AWAIT(hasEnded());
        }
        // The picture should not show where this checkout is.
        find<QLineEdit>("tool")->setText("word-count-twin.py");
        turnTo("views", "Behaviour");
        AWAIT(news("coverage").startsWith("Traced throughout"));
        QTest::qWait(1000);
        photograph("twin");
    }
};

static const Registration<Portrait> portraitSuite;

} // namespace mayfly

#include "Portrait.moc"
