#include "WindowTest.h"

namespace mayfly {

class ShellTest : public WindowTest {
    Q_OBJECT

private slots:
    void leadsToEachPage()
    {
        open();
        QVERIFY(shows("runPage"));
        click("goToMonitorButton");
        QVERIFY(shows("monitorPage") && !shows("runPage"));
        choose("goToPolicies");
        QVERIFY(shows("policiesPage"));
        QTest::keyClick(&*m_window, Qt::Key_4, Qt::ControlModifier);
        QVERIFY(shows("evidencePage"));
        choose("goToRun");
        AWAIT(text("limits").contains("1 GiB"));
        photograph("shell");
    }
};

static const Registration<ShellTest> shellSuite;

} // namespace mayfly

#include "ShellTest.moc"
