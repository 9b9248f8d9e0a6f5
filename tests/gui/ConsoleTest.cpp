#include "ScratchHome.h"
#include "console/MainWindow.h"
#include "ui/OutputBacklog.h"
#include "ui/Theme.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTest>
#include <QTreeWidget>

#include <sys/stat.h>

#include <csignal>

/// The timeout only bounds a failure, so it allows for emulated VMs on a busy machine.
#define AWAIT(condition)                                                                                     \
    do {                                                                                                     \
        const bool met = QTest::qWaitFor([&] { return condition; }, 120'000);                                \
        if (!QTest::qVerify(met, #condition, qPrintable(onScreen()), __FILE__, __LINE__))                    \
            return;                                                                                          \
    } while (false)

namespace mayfly {

class ConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        std::ignore = std::signal(SIGPIPE, SIG_IGN);
        const Path original = ScratchHome::original();
        QVERIFY2(!original.empty() && checkInitialised(Home(original)),
                 "MAYFLY_TEST_HOME must name a home that is set up");
        ui::theme::apply(ui::theme::Scheme::Light);
        m_home.emplace();
    }

    void cleanup() { m_window.reset(); }
    void cleanupTestCase() { m_home.reset(); }

    void opensWithAnInvitationAndTheAnalysisPolicy()
    {
        open(*m_home);
        AWAIT(find<QComboBox>("policy")->currentText().startsWith("analysis"));
        QVERIFY(text("limits").contains("1 GiB, 5 min"));
        QVERIFY(find("invitation")->isVisible());
        QVERIFY(!find("runButton")->isEnabled());
        AWAIT(knowsTheAccelerator());
    }

    void everyActionIsInAMenuAndEveryControlHasAName()
    {
        open(*m_home);
        QList<QAction*> inMenus;
        for (const QMenu* menu : m_window->menuWidget()->findChildren<QMenu*>())
            inMenus += menu->actions();
        for (QAction* action : m_window->findChildren<QAction*>()) {
            const QString name = action->objectName();
            QVERIFY2(name.isEmpty() || name == "browse" || inMenus.contains(action), qPrintable(name));
        }
        for (const QWidget* control : m_window->centralWidget()->findChildren<QWidget*>()) {
            const QString name = control->objectName();
            const bool ours = !name.isEmpty() && !name.startsWith("qt_") && !name.startsWith("Scroll");
            if (ours && (control->focusPolicy() & Qt::TabFocus) != 0)
                QVERIFY2(!control->accessibleName().isEmpty(), qPrintable(name));
        }
    }

    void showsTheVerifiedResultOfATypedTool()
    {
        open(*m_home);
        const Path tool =
            save("report.sh", "echo \"$2|$1\"; echo oops >&2; echo 42 >/workspace/output/answer.txt");
        QTest::keyClicks(find("tool"), QString::fromStdString(tool));
        QTest::keyClicks(find("arguments"), "one \"two words\"");
        AWAIT(chooseDefaultPolicy());
        QTest::keyClick(find("arguments"), Qt::Key_Return, Qt::ControlModifier);

        AWAIT(find("closingLine")->isVisible());
        QCOMPARE(news("closingLine"), "Finished: Exited 0. Cleanup proven; behaviour not observed.");
        QStringList lines = output().split(u'\n');
        lines.sort();
        QCOMPARE(lines, QStringList({"oops", "two words|one"}));

        click("showDetailsButton");
        QVERIFY(find("details")->isVisible());
        find<QAction>("copyRunId")->trigger();
        const auto recorded =
            m_home->engine().call(api::ShowRun{QApplication::clipboard()->text().toStdString()});
        QVERIFY(recorded && !recorded->cleanup.resources.empty());
        QCOMPARE(details("Run")->text(1).toStdString(), recorded->id);
        QCOMPARE(details("Cleanup")->childCount(), std::ssize(recorded->cleanup.resources));
        QCOMPARE(details("Artifacts")->child(0)->text(0), "answer.txt");
    }

    void showsOutputWhileTheToolRunsAndStopsIt()
    {
        start(save("wait.sh", "printf waiting; sleep 600"));
        AWAIT(output() == "waiting" && stages().contains("Run: now"));
        QVERIFY(!find("closingLine")->isVisible());
        QVERIFY(!find("runButton")->isEnabled());

        click("stopButton");
        AWAIT(find("closingLine")->isVisible());
        QCOMPARE(news("closingLine"),
                 "Stopped: Cancelled: by its caller. Cleanup proven; behaviour not observed.");
        QVERIFY2(stages().contains("Run: cancelled"), qPrintable(stages()));
        QVERIFY(find("runButton")->isEnabled());
    }

    void showsHostileTextAsText()
    {
        const std::string rightToLeftOverride = QString(QChar(0x202e)).toStdString();
        start(save("<i>" + rightToLeftOverride + "hs.sh",
                   R"(printf '<b>bold</b>\033[2J\342\200\256abc\377\n\342\202'
                                              printf '\254 \342'; : >'/workspace/output/<u>x')"));
        AWAIT(find("closingLine")->isVisible());
        QCOMPARE(output(), "<b>bold</b>\\x1b[2J\\u202eabc\\xff\n€ \\xe2");
        QVERIFY(find<QLineEdit>("tool")->text().endsWith("<i>\\u202ehs.sh"));
        QVERIFY(details("Run")->child(0)->text(1).startsWith("<i>\\u202ehs.sh"));
        QCOMPARE(details("Artifacts")->child(0)->toolTip(0), "<p>&lt;u&gt;x</p>");
        for (const QLabel* label : m_window->centralWidget()->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void keepsTheEndOfAFloodAndCountsTheRest()
    {
        start(save("flood.sh", "seq 100000"));
        AWAIT(output().endsWith("\n100000"));
        QVERIFY(output().startsWith("90001\n"));
        AWAIT(find("closingLine")->isVisible());
        const QScrollBar* bar = find<QPlainTextEdit>("output")->verticalScrollBar();
        AWAIT(bar->value() == bar->maximum());
        QVERIFY2(text("omitted").endsWith(QLocale().toString(90'000)), qPrintable(text("omitted")));
    }

    void breaksLinesBetweenStreamsButNeverInsideACharacter()
    {
        const std::string almostFull(ui::OutputBacklog::longestLine - 1, 'x');
        ui::OutputBacklog backlog;
        backlog.add({Stream::Stdout, almostFull + "\xe2\x82"});
        backlog.add({Stream::Stdout, "\xac"});
        backlog.add({Stream::Stderr, "oops\n\n"});
        backlog.add({Stream::Stdout, "\n"});
        std::vector<std::string> lines;
        for (const auto& piece : backlog.take(10))
            lines.push_back(fmt::format("{} {} {}", piece.line, nameOf(piece.stream), piece.text));
        QCOMPARE(lines, (std::vector<std::string>{"0 stdout " + almostFull, "1 stdout €", "2 stderr oops",
                                                  "3 stderr "}));
    }

    void saysWhyAToolCannotBeRead()
    {
        start(m_home->path() / "missing.py");
        AWAIT(find("problem")->isVisible());
        QVERIFY2(news("problem").endsWith("missing.py: No such file or directory"),
                 qPrintable(news("problem")));
        QTest::keyClick(find("tool"), Qt::Key_Escape);
        QVERIFY(!find("problem")->isVisible());
    }

    void saysWhyTheEngineRefusedATool()
    {
        QVERIFY(makeFolders(m_home->path() / "two"));
        save("two/first.py", "print(1)");
        start(save("two/second.py", "print(2)").parent_path());
        AWAIT(find("closingLine")->isVisible());
        const QString line = news("closingLine");
        QVERIFY2(line.startsWith("Not run: Refused") && line.contains("first.py, second.py"),
                 qPrintable(line));
        QVERIFY2(stages().contains("Run: skipped"), qPrintable(stages()));
    }

    void stopsWhileTheToolIsStillBeingRead()
    {
        const Path pipe = m_home->path() / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        start(pipe);
        click("stopButton");
        QVERIFY2(stages().startsWith("Admit: cancelled"), qPrintable(stages()));
        QVERIFY(find("runButton")->isEnabled());
        QVERIFY2(openFile(pipe, O_RDWR), "the abandoned reader is let go");
    }

    void closingCancelsALiveRun()
    {
        start(save("left-open.sh", "echo waiting; sleep 600"));
        AWAIT(output() == "waiting");
        m_window->close();
        AWAIT(!m_window->isVisible());
        const auto newest = [&] { return m_home->engine().call(api::ListRuns{{.most = 1}}).value().at(0); };
        AWAIT(newest().status.has_value());
        QCOMPARE(newest().tool, "left-open.sh");
        QVERIFY(newest().status == RunState::Cancelled && newest().cleanup.absent);
    }

    void anAlteredPolicyCannotBeChosen()
    {
        const ScratchHome altered;
        QVERIFY(replaceFile(altered.home().policies() / "analysis.jws", "not.a.signature"));
        open(altered);
        const auto* policy = find<QComboBox>("policy");
        AWAIT(policy->count() > 0);
        QCOMPARE(policy->currentIndex(), -1);
        QVERIFY(policy->itemText(0).startsWith("analysis cannot be used: "));
        QVERIFY(!policy->model()->flags(policy->model()->index(0, 0)).testFlag(Qt::ItemIsEnabled));
        QVERIFY(text("limits").contains("analysis cannot be used: "));
        AWAIT(knowsTheAccelerator());
    }

    void anEmptyHomeOffersSetUp()
    {
        const ScratchHome empty(std::vector<std::string>{});
        open(empty);
        AWAIT(find("setUpButton")->isVisible());
        QVERIFY(find("setUpButton")->isEnabled());
        QVERIFY(!find<QAction>("chooseFile")->isEnabled());
    }

    void anUnfinishedSetUpCanBeCancelledAndCompleted()
    {
        const ScratchHome unfinished({"keys", "images", "cache"});
        open(unfinished);
        AWAIT(find("setUpButton")->isVisible());
        const auto* steps = find<QPlainTextEdit>("setupSteps");
        click("setUpButton");
        click("cancelSetUpButton");
        AWAIT(steps->toPlainText().contains("Cancelled."));

        click("setUpButton");
        AWAIT(find("runPage")->isVisible() && knowsTheAccelerator());
        QVERIFY(steps->toPlainText().contains("The image is sha256:"));
        QVERIFY(find<QComboBox>("policy")->currentText().startsWith("analysis"));
    }

private:
    void open(const ScratchHome& scratch)
    {
        m_window.emplace(scratch.home());
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window, 60'000));
    }

    /// Drops the tool on a new window, and runs it.
    void start(const Path& tool)
    {
        open(*m_home);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(tool))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&*m_window, &enter);
        QApplication::sendEvent(&*m_window, &drop);
        AWAIT(chooseDefaultPolicy());
        click("runButton");
    }

    /// False until the policies have been read.
    bool chooseDefaultPolicy()
    {
        auto* policy = find<QComboBox>("policy");
        policy->setCurrentIndex(policy->findText("default,", Qt::MatchStartsWith));
        return policy->currentIndex() >= 0;
    }

    Path save(const std::string& name, std::string_view content)
    {
        Path file = m_home->path() / name;
        if (const Status written = writeFile(file, content); !written)
            qFatal("%s", written.error().message.c_str());
        return file;
    }

    template <class Object = QWidget>
    Object* find(const char* name)
    {
        auto* found = m_window->findChild<Object*>(QLatin1String(name));
        if (!found)
            qFatal("the window has no %s", name);
        return found;
    }

    void click(const char* button) { QTest::mouseClick(find(button), Qt::LeftButton); }
    QString text(const char* label) { return find<QLabel>(label)->text(); }
    QString output() { return find<QPlainTextEdit>("output")->toPlainText(); }
    QString stages() { return find("stages")->accessibleDescription(); }

    bool knowsTheAccelerator()
    {
        return text("accelerator") == "KVM" || text("accelerator") == "Software emulation";
    }

    QString news(const char* banner)
    {
        return find(banner)->findChild<QLabel*>("heading")->text() + ": " +
               find(banner)->findChild<QLabel*>("explanation")->text();
    }

    QTreeWidgetItem* details(const QString& section)
    {
        return find<QTreeWidget>("details")->findItems(section, Qt::MatchExactly).at(0);
    }

    QString onScreen()
    {
        return QStringList{news("problem"), stages(), output().right(200), news("closingLine")}.join(u'\n');
    }

    std::optional<ScratchHome> m_home;
    std::optional<MainWindow> m_window;
};

} // namespace mayfly

QTEST_MAIN(mayfly::ConsoleTest)

#include "ConsoleTest.moc"
