#include "RunPageDriver.h"
#include "ui/OutputBacklog.h"
#include "ui/TerminalView.h"
#include "ui/Theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTreeWidget>

#include <sys/stat.h>

namespace mayfly {

class RunPageTest : public RunPageDriver {
    Q_OBJECT

private slots:
    void opensWithAnInvitationAndTheAnalysisPolicy()
    {
        open();
        AWAIT(find<QComboBox>("policy")->currentText().startsWith("analysis"));
        QVERIFY(text("limits").contains("1 GiB, 5 min"));
        AWAIT(onScreen().contains("A tool cannot"));
        QVERIFY(find("tool")->hasFocus());
        QVERIFY(shows("invitation"));
        QVERIFY(!find("runButton")->isEnabled());
        QVERIFY(!find("wantTerminal")->isEnabled());
        photograph("run-empty");
    }

    void givesATypedToolItsArgumentsInputsAndVariables()
    {
        open();
        const Path tool =
            save("report.sh", R"sh(echo "$2|$1|$COLOUR|$(cat /workspace/input/in.txt)"; echo oops >&2)sh");
        QTest::keyClicks(find("tool"), QString::fromStdString(tool));
        QTest::keyClicks(find("arguments"), "one \"two words\"");
        choose("addInputFiles");
        pick(save("in.txt", "input"));
        find<QPlainTextEdit>("environment")->setPlainText("COLOUR");
        AWAIT(choosePolicy("default") && m_window->isActiveWindow());
        click("runButton");
        QVERIFY2(news("runNews").contains("\"COLOUR\" is not of the form NAME=value"),
                 qPrintable(onScreen()));
        find<QPlainTextEdit>("environment")->setPlainText("\nCOLOUR=a=b\n");
        QCOMPARE(text("extras"), "Inputs: 1 · Variables: 1");
        QTest::keyClick(find("arguments"), Qt::Key_Return, Qt::ControlModifier);

        AWAIT(hasEnded());
        QCOMPARE(news("closingLine"), "Finished: Exited 0. No findings. Cleanup proven.");
        QStringList lines = output().split(u'\n');
        lines.sort();
        QCOMPARE(lines, QStringList({"oops", "two words|one|a=b|input"}));
        choose("copyRunId");
        const RunResult recorded = newestRun();
        QCOMPARE(QApplication::clipboard()->text().toStdString(), recorded.id);
        QCOMPARE(details("Cleanup")->childCount(), std::ssize(recorded.cleanup.resources));

        choose("saveOutput");
        pick(m_home->path() / "saved.txt");
        AWAIT(news("outputNews").startsWith("Saved"));
        QCOMPARE(readFile(m_home->path() / "saved.txt").value(), "two words|one|a=b|input\n");

        drop(save("other.sh", "true"));
        QCOMPARE(text("extras"), QString());

        open();
        find<QMenu>("recentTools")->actions().at(0)->trigger();
        QCOMPARE(find<QLineEdit>("tool")->text().toStdString(), tool.native());
    }

    void runsTheSampleAndPreviewsItsArtifact()
    {
        open();
        click("trySampleButton");
        AWAIT(choosePolicy("default"));
        const QTextBlock import = find<QPlainTextEdit>("snippet")->document()->findBlockByNumber(1);
        QCOMPARE(import.layout()->formats().at(0).format.foreground().color(),
                 ui::theme::colour(ui::Colour::Accent));
        photograph("run-snippet");
        click("runButton");
        AWAIT(hasEnded() && output().contains("Left report.txt"));
        QVERIFY2(news("closingLine").startsWith("Finished"), qPrintable(onScreen()));
        photograph("run-finished");
        turnTo("views", "Artifacts");
        AWAIT(preview().startsWith("Only what is in /workspace/output"));
        click("openEvidenceButton");
        QVERIFY(shows("evidencePage"));
    }

    void runsASnippetInEachLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        QTest::newRow("node") << "JavaScript"
                              << "console.log(6 * 7)";
        QTest::newRow("shell") << "Shell"
                               << "echo $((6 * 7))";
    }

    void runsASnippetInEachLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, code);
        if (language != "Shell")
            THOROUGH_ONLY();
        open();
        AWAIT(choosePolicy("default"));
        choose("writeSnippet");
        QVERIFY(!find("runButton")->isEnabled());
        find<QComboBox>("language")->setCurrentText(language);
        QTest::keyClicks(find("snippet"), code);
        QTest::keyClick(find("snippet"), Qt::Key_Return, Qt::ControlModifier);
        AWAIT(hasEnded());
        QCOMPARE(output(), "42");
    }

    void keepsSeveralRunsInTabsAndRunsOneAgain()
    {
        signRoomyPolicy();
        start(save("wait.sh", "hostname; sleep 600"), "roomy");
        AWAIT(!output().isEmpty() && stages().contains("Run: now"));
        QVERIFY2(text("countdown").startsWith("4:") || text("countdown") == "5:00 left",
                 qPrintable(onScreen()));
        const QString firstVm = output();
        start(save("quick.sh", "echo done"));
        AWAIT(hasEnded());
        QCOMPARE(output(), "done");
        QVERIFY(!find("stopButton")->isEnabled());

        choose("previousTab");
        QVERIFY(!hasEnded());
        click("stopButton");
        AWAIT(hasEnded());
        QCOMPARE(news("closingLine"), "Stopped: Cancelled: by its caller. No findings. Cleanup proven.");
        QVERIFY2(stages().contains("Run: cancelled"), qPrintable(stages()));

        click("runAgainButton");
        AWAIT(!output().isEmpty());
        QVERIFY(output() != firstVm);
        QCOMPARE(find<QTabWidget>("runs")->count(), 4);
        choose("closeTab");
        click("yes");
        AWAIT(newestRun().status == RunState::Cancelled && newestRun().cleanup.absent);
        QCOMPARE(find<QTabWidget>("runs")->count(), 3);
    }

    void typesToAShellAndReplaysTheTranscript()
    {
        open();
        AWAIT(choosePolicy("roomy"));
        click("prepareShellButton");
        click("runButton");
        const auto screen = [this] { return find<ui::TerminalView>("terminal")->text(); };
        AWAIT(screen().contains("$"));
        QVERIFY(find("terminal")->hasFocus());
        const auto type = [this](const QString& line) {
            QTest::keyClicks(find("terminal"), line);
            QTest::keyClick(find("terminal"), Qt::Key_Return);
        };
        m_window->resize(1400, 800);
        AWAIT(m_window->width() == 1400);
        type("ls --color=always /; sh -c 'echo sleep$((1 + 1)); exec sleep 600'");
        AWAIT(screen().contains("sleep2"));
        QTest::keyClick(find("terminal"), Qt::Key_C, Qt::ControlModifier);
        AWAIT(screen().section("^C", 1).contains("$"));
        const TerminalSize size = find<ui::TerminalView>("terminal")->terminalSize();
        type("stty size");
        AWAIT(screen().contains(QString("%1 %2").arg(size.rows).arg(size.columns)));
        photograph("run-terminal");
        type("exit 7");
        AWAIT(hasEnded());
        QVERIFY2(news("closingLine").contains("Exited 7"), qPrintable(onScreen()));

        const QString transcript = screen();
        choose("replay");
        AWAIT(shows("replayPosition"));
        QVERIFY(!screen().contains("sleep2"));
        QTest::keyClick(find("replayPosition"), Qt::Key_End);
        AWAIT(screen() == transcript);
    }

    void showsHostileTextAsTextAndSavesArtifactsInert()
    {
        const std::string rightToLeftOverride = QString(QChar(0x202e)).toStdString();
        start(save(
            "<i>&" + rightToLeftOverride + "hs.sh",
            R"(printf '<b>bold</b>\033[2J\342\200\256abc\377\n\342\202'; printf '\254 \342'; cd /workspace/output
                      printf '\177ELF\0' >'<u>x'; chmod +x '<u>x'; seq 10000 >long; ln -s /etc/passwd link)"));
        AWAIT(hasEnded());
        QCOMPARE(output(), "<b>bold</b>\\x1b[2J\\u202eabc\\xff\n€ \\xe2");
        QVERIFY(find<QLineEdit>("tool")->text().endsWith("<i>&\\u202ehs.sh"));
        QCOMPARE(find<QTabWidget>("runs")->tabText(1), "<i>&&\\u202ehs.sh");
        QVERIFY(details("Run")->child(0)->text(1).startsWith("<i>&\\u202ehs.sh"));

        turnTo("views", "Artifacts");
        auto* list = find<QTreeView>("artifactList");
        const QAbstractItemModelTester tester(list->model());
        QCOMPARE(list->currentIndex().data(Qt::ToolTipRole).toString(), "<p>&lt;u&gt;x</p>");
        AWAIT(preview().startsWith("00000000  7f 45 4c 46 00"));
        click("saveArtifactButton");
        QCOMPARE(find<QLineEdit>("fileNameEdit")->text(), "_u_x");
        pick(m_home->path() / "copy");
        AWAIT(news("artifactNews").endsWith("/copy") && isPresent(m_home->path() / "copy"));
        photograph("run-artifacts");
        QTest::keyClick(list, Qt::Key_Down);
        AWAIT(preview().startsWith("1\n2\n"));
        click("nextPage");
        AWAIT(preview().endsWith("\n10000\n"));
        QTest::keyClick(list, Qt::Key_Down);
        QVERIFY(find<QPlainTextEdit>("previewText")->placeholderText().startsWith("Refused: "));

        const Path folder = m_home->path() / "saved";
        QVERIFY(makeFolders(folder));
        click("saveAllArtifactsButton");
        pick(folder);
        AWAIT(news("artifactNews").startsWith("Saved") && news("artifactNews").endsWith("/saved"));
        QCOMPARE(listFolder(folder).value(), (std::vector<std::string>{"<u>x", "long"}));
        QVERIFY(access((folder / "<u>x").c_str(), X_OK) < 0);
    }

    void keepsTheEndOfAFloodCountsTheRestAndSearchesIt()
    {
        start(save("flood.sh", "seq 100000"));
        AWAIT(output().endsWith("\n100000") && hasEnded());
        QVERIFY(output().startsWith("90001\n"));
        const QScrollBar* bar = find<QPlainTextEdit>("output")->verticalScrollBar();
        AWAIT(bar->value() == bar->maximum());
        QVERIFY2(text("omitted").startsWith(QLocale().toString(90'000)), qPrintable(text("omitted")));

        QTest::keyClick(find("output"), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(find("findText"), "9555");
        QCOMPARE(text("matches"), "On line " + QLocale().toString(95'550));
        QTest::keyClick(find("findText"), Qt::Key_Return);
        QCOMPARE(text("matches"), "On line " + QLocale().toString(95'551));
        QTest::keyClicks(find("findText"), "x");
        QCOMPARE(text("matches"), "No match");
        QTest::keyClick(find("findText"), Qt::Key_Escape);
        QVERIFY(!shows("findText"));
    }

    void aTerminalSkipsAheadOfOutputThatWouldTakeHoursToDraw()
    {
        ui::TerminalView terminal;
        terminal.feed(QByteArray("x\x1b[1000b").repeated(4'000'000).toStdString() + "\r\nthe end");
        AWAIT(!terminal.isCatchingUp());
        QVERIFY(terminal.text().contains("the end"));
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
        for (const auto& piece : backlog.take(10, mib))
            lines.push_back(fmt::format("{} {} {}", piece.line, nameOf(piece.stream), piece.text));
        QCOMPARE(lines, (std::vector<std::string>{"0 stdout " + almostFull, "1 stdout €", "2 stderr oops",
                                                  "3 stderr "}));
    }

    void saysWhyAToolCannotBeRead()
    {
        start(m_home->path() / "missing.py");
        AWAIT(hasEnded());
        QVERIFY2(news("closingLine").endsWith("missing.py: No such file or directory"),
                 qPrintable(onScreen()));
    }

    void asksWhichFileOfAFolderToRun()
    {
        QVERIFY(makeFolders(m_home->path() / "two"));
        save("two/first.sh", "echo 1");
        start(save("two/second.sh", "echo 2").parent_path());
        AWAIT(hasEnded());
        const QString line = news("closingLine");
        QVERIFY2(line.startsWith("Not run: Refused") && line.contains("first.sh, second.sh"),
                 qPrintable(line));
        QVERIFY2(stages().contains("Run: skipped"), qPrintable(stages()));

        choose("previousTab");
        QTest::keyClicks(find("entry"), "second.sh");
        click("runButton");
        AWAIT(hasEnded());
        QCOMPARE(output(), "2");
    }

    void stopsWhileTheToolIsStillBeingRead()
    {
        const Path pipe = m_home->path() / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        start(pipe);
        click("stopButton");
        QVERIFY2(stages().startsWith("Admit: cancelled"), qPrintable(stages()));
        QVERIFY2(openFile(pipe, O_RDWR), "the abandoned reader is let go");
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
        m_window.reset();
    }

private:
    [[nodiscard]] QString preview() const { return find<QPlainTextEdit>("previewText")->toPlainText(); }

    [[nodiscard]] QTreeWidgetItem* details(const QString& section)
    {
        turnTo("views", "Details");
        return find<QTreeWidget>("details")->findItems(section, Qt::MatchExactly).at(0);
    }
};

static const Registration<RunPageTest> runPageSuite;

} // namespace mayfly

#include "RunPageTest.moc"
