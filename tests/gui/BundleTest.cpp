#include "WindowTest.h"

#include <QSplitter>
#include <QTableView>

namespace mayfly {

/// The first test exports what the others open.
class BundleTest : public WindowTest {
    Q_OBJECT

    [[nodiscard]] Path fileNamed(const char* name) const { return m_home->path() / name; }
    [[nodiscard]] QTableView* list() const { return find<QTableView>("runList"); }

    void selectTheRun()
    {
        // Again and again, since the rows of a new bundle replace the old ones a moment later.
        AWAIT(list()->selectRow(0), shows("verdict") && text("dossierTitle").contains("handed.sh"));
    }

    void exportAs(const char* name, bool digestsOnly)
    {
        choose("exportBundle");
        pick(fileNamed(name));
        AWAIT(shows("digestsOnly"));
        if (digestsOnly)
            click("digestsOnly");
        photograph("bundle-export");
        click("submit");
        AWAIT(news("evidenceNews").contains(QLatin1String(name)));
    }

private slots:
    void exportsTheSelection()
    {
        QCOMPARE(mayfly({"run", QString::fromStdString(save("handed.sh", "echo swordfish"))}), "swordfish\n");
        open();
        choose("goToEvidence");
        selectTheRun();
        exportAs("case.mayfly", false);
        exportAs("digests.mayfly", true);
        QVERIFY(mentions(*readFile(fileNamed("case.mayfly")), "swordfish"));
        QVERIFY(!mentions(*readFile(fileNamed("digests.mayfly")), "swordfish"));
        choose("exportKeySet");
        pick(fileNamed("keys.json"));
        AWAIT(news("evidenceNews").startsWith("Public keys exported"));

        choose("openBundle");
        pick(fileNamed("digests.mayfly"));
        AWAIT(news("shelfNews").contains("verifies against this home's keys") &&
              text("runCounts").contains("1 of 1"));
        selectTheRun();
        QVERIFY(!find<QAction>("exportBundle")->isEnabled());
        photograph("bundle-digests");
    }

    void opensOneWithoutAHomeAndMakesNone()
    {
        const Path nowhere = fileNamed("nowhere");
        m_window.emplace(Home(nowhere));
        m_window->show();
        drop(fileNamed("case.mayfly"));
        AWAIT(news("shelfNews").contains("unknown signer"));
        selectTheRun();
        QCOMPARE(text("verdict"), "Unverified");
        photograph("bundle-unknown");

        click("chooseBundleKeysButton");
        pick(fileNamed("keys.json"));
        AWAIT(news("shelfNews").startsWith("Bundle verified"));
        selectTheRun();
        AWAIT(text("verdict") == "Record verified");
        photograph("bundle");
        for (QSplitter* splitter : m_window->findChildren<QSplitter*>())
            emit splitter->splitterMoved(0, 1);
        m_window->close();
        m_window.reset();
        QVERIFY(!isPresent(nowhere));
    }

    void showsADamagedOneAsUnverified()
    {
        std::string bytes = *readFile(fileNamed("case.mayfly"));
        bytes.replace(bytes.find("swordfish"), 5, "angel");
        open();
        drop(save("changed.mayfly", bytes));
        AWAIT(news("shelfNews").contains("has been changed"));
        AWAIT(text("runCounts").contains("1 of 1"));
        selectTheRun();
        QCOMPARE(text("verdict"), "Unverified");
        photograph("bundle-damaged");

        drop(save("empty.mayfly", ""));
        AWAIT(news("evidenceNews").contains("is not a bundle"));
    }
};

static const Registration<BundleTest> bundleSuite;

} // namespace mayfly

#include "BundleTest.moc"
