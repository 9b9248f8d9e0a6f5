#include "RunPageDriver.h"
#include "base/Process.h"
#include "ui/MirrorChoice.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

#include <csignal>

namespace mayfly {

class ShellTest : public RunPageDriver {
    Q_OBJECT

private slots:
    void leadsToEachPageAndSaysHowTheEngineIs()
    {
        open();
        QVERIFY(shows("runPage"));
        click("goToMonitorButton");
        QVERIFY(shows("monitorPage") && !shows("runPage"));
        choose("goToPolicies");
        QVERIFY(shows("policiesPage"));
        find("sidebar")->setFocus();
        QTest::keyClick(&*m_window, Qt::Key_4, Qt::ControlModifier);
        QVERIFY(shows("evidencePage") && find("evidencePage")->isAncestorOf(QApplication::focusWidget()));
        AWAIT(text("accelerator") == "KVM" || text("accelerator") == "Software emulation");
        AWAIT(text("load").endsWith("0 running, 0 queued"));
        QVERIFY2(text("logHealth").startsWith("Log checkpoint verified"), qPrintable(onScreen()));
    }

    void remembersItsThemeAndSize()
    {
        open();
        AWAIT(!text("load").isEmpty());
        choose("darkTheme");
        m_window->resize(1400, 800);
        AWAIT(m_window->width() == 1400);
        QVERIFY(m_window->close());
        ui::theme::apply(ui::theme::Scheme::Light);
        open();
        QVERIFY(ui::theme::scheme() == ui::theme::Scheme::Dark);
        QCOMPARE(m_window->size(), QSize(1400, 800));
    }

    void asksBeforeClosingOnALiveRun()
    {
        start(save("left-open.sh", "echo waiting; sleep 600"));
        AWAIT(output() == "waiting");
        QVERIFY(!m_window->close());
        QTest::keyClick(find("question"), Qt::Key_Escape);
        AWAIT(!shows("question"));
        QVERIFY(m_window->isVisible() && !newestRun().status);

        m_window->close();
        click("yes");
        AWAIT(!m_window->isVisible());
        m_window.reset();
        QTRY_VERIFY_WITH_TIMEOUT(newestRun().status.has_value(), patienceMs());
        QVERIFY(newestRun().status == RunState::Cancelled && newestRun().cleanup.absent);
    }

    void saysThatTheEngineDiedAndReconnects()
    {
        start(save("orphan.sh", "echo waiting; sleep 600"));
        AWAIT(output() == "waiting");
        const auto pid = static_cast<pid_t>(m_home->engine().status().value().pid.value());
        ProcessHandle::open(pid).value().signal(SIGKILL);
        AWAIT(news("news").startsWith("Reconnected: A new engine took over") && hasEnded());
        QVERIFY2(news("closingLine").contains("Interrupted") && newestRun().cleanup.absent,
                 qPrintable(onScreen()));
        photograph("engine-lost");
        start(save("after.sh", "echo back"));
        AWAIT(output() == "back");
    }

    void saysThatAFrozenEngineIsSilent()
    {
        open();
        AWAIT(text("load").endsWith("queued"));
        const auto engine =
            ProcessHandle::open(static_cast<pid_t>(m_home->engine().status().value().pid.value()));
        engine.value().signal(SIGSTOP);
        AWAIT(news("news").startsWith("The engine is not answering"));
        engine.value().signal(SIGCONT);
        AWAIT(!news("news").startsWith("The engine is not answering"));
        QVERIFY(!news("news").startsWith("Reconnected"));
    }

    void anEmptyHomeChecksTheHostAndIsLeftEmpty()
    {
        const ScratchHome empty(std::vector<std::string>{});
        open(empty);
        AWAIT(onScreen().contains("Jails work"));
        QVERIFY(shows("setUpButton"));
        photograph("setup");
        choose("goToEvidence");
        QVERIFY(shows("evidencePage"));
        QVERIFY(m_window->close());
        m_window.reset();
        QCOMPARE(listFolder(empty.path()).value(), std::vector<std::string>());
    }

    void setUpCanBeCancelledAndEndsWithASampleToRun()
    {
        const ScratchHome unfinished({"keys", "images", "cache"});
        open(unfinished);
        AWAIT(shows("setUpButton") && find("setUpButton")->isEnabled());
        click("setUpButton");
        click("cancelSetUpButton");
        AWAIT(news("setupProblem").startsWith("Cancelled"));

        const std::string mirror =
            "deb [trusted=yes] copy:" + save("Release", "Suite: trixie\n").parent_path().native() + " ./";
        choose("chooseMirror");
        find<QLineEdit>("mainMirror")->setText(QString::fromStdString(mirror));
        click("submit");
        AWAIT(!shows("mirrors"));
        click("setUpButton");
        AWAIT(shows("snippet") && find("runButton")->isEnabled());
        QVERIFY(find<QPlainTextEdit>("setupSteps")->toPlainText().contains("The image is sha256:"));
        QVERIFY(news("runNews").startsWith("Mayfly is ready"));
        click("runButton");
        AWAIT(hasEnded());
        QVERIFY2(news("closingLine").startsWith("Finished"), qPrintable(onScreen()));
        m_window.reset();
        ui::Hub later(unfinished.home());
        QCOMPARE(ui::chosenMirrors(later).main, mirror);
    }

    void setsUpOfflineFromAnImageThatAColleagueExported()
    {
        THOROUGH_ONLY();
        const Policy starter =
            Policy::parse(mayfly({"policy", "show", "default", "--json"}).toStdString()).value();
        const Path exported = m_home->path() / "image.tar";
        mayfly({"image", "export", QString::fromStdString(starter.image), "--to",
                QString::fromStdString(exported)});
        const std::string signer = openOwnKey(m_home->home()).value().publicKey().id();

        const ScratchHome empty(std::vector<std::string>{});
        open(empty);
        AWAIT(shows("setUpFromImageButton") && find("setUpFromImageButton")->isEnabled());
        click("setUpFromImageButton");
        pick(exported);
        AWAIT(shows("fingerprint"));
        QTest::keyClicks(find("fingerprint"), QString::fromStdString(signer));
        click("submit");
        AWAIT(news("runNews").startsWith("Mayfly is ready") && find("runButton")->isEnabled());
        QVERIFY(mentions(find<QPlainTextEdit>("setupSteps")->toPlainText().toStdString(), starter.image));
        m_window.reset();
    }
};

static const Registration<ShellTest> shellSuite;

} // namespace mayfly

#include "ShellTest.moc"
