#include "RunPageDriver.h"
#include "ui/Controls.h"
#include "ui/Language.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QTabBar>
#include <QTabWidget>

namespace mayfly {

class GermanTest : public RunPageDriver {
    Q_OBJECT

    /// The text of a widget that has too little room for it.
    static QStringList clippedIn(const QWidget* widget)
    {
        const bool isNarrow = widget->sizeHint().width() > widget->width();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            const bool isCut =
                label->wordWrap() ? label->heightForWidth(label->width()) > label->height() : isNarrow;
            return isCut && label->toolTip().isEmpty() ? QStringList(label->text()) : QStringList();
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget); button && isNarrow)
            return button->text().isEmpty() ? QStringList() : QStringList(button->text());
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget); tabs && isNarrow)
            return {"the tabs from " + tabs->tabText(0)};
        if (const auto* line = qobject_cast<const QLineEdit*>(widget);
            line && line->fontMetrics().horizontalAdvance(line->placeholderText()) > line->width() - 12)
            return {line->placeholderText()};
        QStringList titles;
        const auto* header = qobject_cast<const QHeaderView*>(widget);
        for (int column = 0; header && column < header->count(); ++column) {
            if (header->sectionSizeHint(column) > header->sectionSize(column))
                titles << header->model()->headerData(column, Qt::Horizontal).toString();
        }
        return titles;
    }

    static QStringList sharedMnemonicsIn(const QWidget* menu)
    {
        QStringList shared;
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : menu->actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && owners.contains(key))
                shared << owners[key] + " and " + action->text();
            owners[key] = action->text();
            if (const QMenu* inner = QMenu::menuInAction(action))
                shared << sharedMnemonicsIn(inner);
        }
        return shared;
    }

    /// Notes in m_flaws what is wrong with the window as it is.
    void inspect(const QString& view)
    {
        QTest::qWait(200); // for what a view reads once it is shown
        // One theme is enough here, and changing it is slow.
        if (const QString folder = qEnvironmentVariable("MAYFLY_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(m_window->grab().save(folder + "/german-" + view + ".png"));
        QStringList flaws = sharedMnemonicsIn(m_window->menuBar());
        for (const QWidget* widget : m_window->findChildren<QWidget*>()) {
            if (widget->isVisible())
                flaws << clippedIn(widget);
        }
        for (const QAction* title : m_window->menuBar()->actions()) {
            if (QMenu::menuInAction(title)->sizeHint().height() > 720 - 2 * m_window->menuBar()->height())
                flaws << QString("the menu %1 does not fit below its title").arg(title->text());
        }
        if (m_window->size() != QSize(1280, 720))
            flaws << QString("the window is %1x%2").arg(m_window->width()).arg(m_window->height());
        for (const QString& flaw : flaws)
            m_flaws.insert(flaw, view);
    }

    void inspectEach(const char* tabs)
    {
        AWAIT(shows(tabs));
        auto* widget = find<QTabWidget>(tabs);
        for (int tab = widget->count() - 1; tab >= 0; --tab) {
            if (!widget->isTabVisible(tab))
                continue;
            widget->setCurrentIndex(tab);
            inspect(QString("%1-%2").arg(QLatin1String(tabs)).arg(tab));
        }
    }

    void verifyNoFlaws()
    {
        for (const auto& [flaw, view] : m_flaws.asKeyValueRange())
            qWarning("%s: %s", qPrintable(view), qPrintable(flaw));
        QCOMPARE(m_flaws.size(), 0);
    }

    [[nodiscard]] QString cell(const char* view, int column) const
    {
        return find<QAbstractItemView>(view)->model()->index(0, column).data().toString();
    }

    [[nodiscard]] QString helpOfConsole(const QString& locale) const
    {
        QProcess console;
        console.setEnvironment({"MAYFLY_HOME=" + QString::fromStdString(m_home->path()), "LANG=" + locale,
                                "QT_QPA_PLATFORM=offscreen"});
        console.start(QApplication::applicationDirPath() + "/../bin/mayfly-console", {"--help"});
        console.waitForFinished(patienceMs());
        return QString::fromUtf8(console.readAllStandardOutput());
    }

    QMap<QString, QString> m_flaws;

private slots:
    void init()
    {
        m_flaws.clear();
        QLocale::setDefault(QLocale("de_DE"));
        ui::language::apply({});
    }

    void theEngineIsTranslatedAndNamesAreNot_data()
    {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("german");
        QTest::newRow("a chain") << "the policy x: cannot open /a b/no network: Permission denied. Try again."
                                 << "Richtlinie x: /a b/no network kann nicht geöffnet werden: Keine "
                                    "Berechtigung. Versuchen Sie es erneut.";
        QTest::newRow("a size within") << "%2 is larger than the limit of 1.5 MiB"
                                       << "%2 überschreitet das Limit von 1,5 MiB";
        QTest::newRow("counts")
            << "Exited 3. Network: 2 simulated, 1 denied. Cleanup proven."
            << "Mit 3 beendet. Netzwerk: 2 simuliert, 1 verweigert. Bereinigung nachgewiesen.";
        QTest::newRow("a file named as a word") << "policy: it is missing"
                                                << "policy: nicht vorhanden";
        QTest::newRow("a list of names")
            << "Read a decoy SSH key. a.py and sh read ~/x and /tmp/y."
            << "Hat einen Köder (SSH-Schlüssel) gelesen. Gelesen von a.py und sh: ~/x und /tmp/y.";
        QTest::newRow("a name that poses as wording")
            << "Ran a file that it had written. sh ran /tmp/this and that. No findings."
            << "Hat eine selbst geschriebene Datei ausgeführt. Ausgeführt von sh: /tmp/this and that. No "
               "findings.";
        QTest::newRow("another program's words") << "the frobnicator failed, and this or that is missing"
                                                 << "the frobnicator failed, and this or that is missing";
    }

    void theEngineIsTranslatedAndNamesAreNot()
    {
        QFETCH(QString, english);
        QTEST(ui::worded(english.toStdString()), "german");
    }

    void hostileTextIsBounded()
    {
        for (const char* unit : {"cannot ", "a, and ", "( ", "\"(", "1 ", "its ", "x or y, ", "a: "}) {
            const QString text = QString::fromUtf8(unit).repeated(3900 / qstrlen(unit));
            QVERIFY(ui::language::fromEngine(text).size() < 4 * text.size());
            const QString tooLong = "cannot open " + text.repeated(250);
            QVERIFY(ui::language::fromEngine(tooLong) == tooLong);
        }
    }

    void formatsFollowTheLocaleInAnyLanguage()
    {
        ui::language::apply("en");
        QCOMPARE(ui::shownDate(ui::dateTimeOf("2030-01-31T14:05:06.789Z")), "31.01.2030 14:05:06");
        QCOMPARE(ui::shownSize(1536), "1,5 KiB");
        QCOMPARE(ui::shownAsSentence("cannot open tool"), "Cannot open tool");
        ui::language::apply("de");
        QCOMPARE(ui::shownAsSentence("cannot open tool"), "tool kann nicht geöffnet werden");
    }

    void theChosenLanguageOutranksTheSystems()
    {
        QVERIFY(helpOfConsole("de_AT.UTF-8").contains("Führt ein Tool einmal"));
        QVERIFY(helpOfConsole("fr_FR.UTF-8").contains("Run a tool once"));
        open();
        choose("about");
        auto* about = find<QMessageBox>("information");
        QVERIFY(about->text().contains("Sprachmodell"));
        about->close();
        choose("language-en");
        QVERIFY(helpOfConsole("de_AT.UTF-8").contains("Run a tool once"));
        choose("language-de");
        QVERIFY(helpOfConsole("C.UTF-8").contains("Optionen:")); // Qt's own word
    }

    void aRunIsGermanOnEveryPage()
    {
        start(save("notes.txt", "not a program"));
        AWAIT(hasEnded());
        QVERIFY2(news("closingLine").contains("Abgelehnt: ") && news("closingLine").contains("kein Python-"),
                 qPrintable(news("closingLine")));
        inspect("refused");

        start(save("drop.sh", "cp /bin/true '/tmp/no network'; '/tmp/no network'; echo it is missing\n"
                              "head -c 1536 /dev/zero >/workspace/output/policy\n"));
        AWAIT(news("closingLine").contains("Mit 0 beendet. Hat eine selbst geschriebene Datei ausgeführt."));
        AWAIT(output() == "it is missing");
        inspectEach("views");
        QVERIFY(turnTo("views", "Verhalten"));
        QCOMPARE(cell("findings", 0), "Mittel: Hat eine selbst geschriebene Datei ausgeführt. Ausgeführt von "
                                      "drop.sh: /tmp/no network.");
        QVERIFY(turnTo("views", "Artefakte"));
        QCOMPARE(cell("artifactList", 0) + " " + cell("artifactList", 1), "policy 1,5 KiB");

        choose("goToMonitor");
        AWAIT(cell("liveRuns", 1) == "Erfolgreich");
        inspectEach("monitorTabs");

        choose("goToEvidence");
        const QDateTime received = ui::dateTimeOf(newestRun().states.front().at);
        AWAIT(cell("runList", 0) == received.toString("dd.MM.yyyy HH:mm:ss"));
        inspect("evidence");
        chooseRow("runList", cell("runList", 0));
        inspectEach("dossierTabs");
        verifyNoFlaws();
    }

    void theOtherPagesFit()
    {
        open();
        AWAIT(choosePolicy("analysis"));
        inspect("run");
        choose("goToScenarios");
        inspect("scenarios");
        choose("goToServers");
        inspectEach("serverTabs");
        choose("goToPolicies");
        inspectEach("policyTabs");
        inspectEach("policyViews");
        choose("editPolicy");
        inspectEach("draftViews");
        choose("showImages");
        AWAIT(shows("imageList"));
        inspect("images");
        verifyNoFlaws();
    }
};

static const Registration<GermanTest> germanSuite;

} // namespace mayfly

#include "GermanTest.moc"
