#include "WindowTest.h"
#include "base/Account.h"
#include "base/Sha256.h"
#include "evidence/Query.h"
#include "ui/TerminalView.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

namespace mayfly {

/// Three real runs, which the tests read in turn, and in the end damage.
class DossierTest : public WindowTest {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        WindowTest::initTestCase();
        const auto path = [this](const char* name, std::string_view content) {
            return QString::fromStdString(save(name, content));
        };
        const QString policy = mayfly({"policy", "show", "default", "--json"})
                                   .replace(R"("name": "default")", R"("name": "keeping")")
                                   .replace(R"("keep_payload": false)", R"("keep_payload": true)")
                                   .replace(R"("allow": false)", R"("allow": true)");
        mayfly({"policy", "sign", path("keeping.json", policy.toStdString())});
        QCOMPARE(mayfly({"run", path("first.sh", script), "--input", path("in.txt", "alpha\n"), "--policy",
                         "keeping"}),
                 "alpha\n");
        QCOMPARE(mayfly({"run", path("second.sh", script), "--input", path("in.txt", "beta\n")}), "beta\n");
        mayfly({"run", "-t", path("screen.sh", R"(printf 'wrong\r\033[32mright\033[0m\n')"), "--policy",
                "keeping"});
    }

    void showsEachSideOfARun()
    {
        openOn({"first.sh"});
        AWAIT(text("verdict") == "Record verified");
        QCOMPARE(text("runSummary"), "Exited 0. No findings. Cleanup proven.");
        QVERIFY(fact("runFacts", "Signed by")->text(1).contains(", key "));
        photograph("dossier-summary");
        turnTo("dossierTabs", "Timeline");
        QCOMPARE(find<QTreeWidget>("runSteps")->topLevelItemCount(), 13);
        photograph("dossier-timeline");
        turnTo("dossierTabs", "Resources");
        QVERIFY(!shows("resourcesRemark"));
        photograph("dossier-resources");
        turnTo("dossierTabs", "Output");
        AWAIT(plainTextOnScreen().contains("alpha\n<b>warning</b>"));
        photograph("dossier-output");
        turnTo("dossierTabs", "Artifacts");
        AWAIT(plainTextOnScreen().contains("total: 3"));
        photograph("dossier-artifacts");
        turnTo("dossierTabs", "Policy");
        QVERIFY(fact("policyAbilities", "Could not") != nullptr);
        photograph("dossier-policy");
        turnTo("dossierTabs", "Cleanup");
        QVERIFY(fact("cleanupChecklist", "Cleanup")->text(1).startsWith("Proven"));
        photograph("dossier-cleanup");
    }

    void linksTheChainToItsBytes()
    {
        openOn({"first.sh"});
        AWAIT(shows("runFacts"));
        turnTo("dossierTabs", "Chain");
        auto* chain = find<QTreeWidget>("chain");
        QTreeWidgetItem* receipt = fact("chain", "Execution receipt");
        chain->setCurrentItem(receipt);
        click("copyDigest");
        const std::string digest = QGuiApplication::clipboard()->text().toStdString();
        AWAIT(sha256Hex(rawBytes().remove(u'\n').toStdString()) == digest);
        receipt->setExpanded(true);
        fact("chain", "policy")->setExpanded(true);
        chain->setCurrentItem(fact("chain", "name"));
        AWAIT(find<QPlainTextEdit>("rawBytesText")->textCursor().selectedText() == "\"keeping\"");
        photograph("dossier-chain");
        click("hex");
        AWAIT(find<QPlainTextEdit>("rawBytesText")->textCursor().selectedText().startsWith("22 "));
    }

    void savesAKeptToolAsInertBytes()
    {
        openOn({"first.sh"});
        AWAIT(shows("runFacts"));
        turnTo("dossierTabs", "Tool");
        AWAIT(plainTextOnScreen().contains("cat /workspace/input/in.txt"));
        photograph("dossier-payload");
        choose("saveKeptFile");
        const Path copy = m_home->path() / "copy.sh";
        pick(copy);
        AWAIT(news("artifactNews").startsWith("Saved"));
        QCOMPARE(readFile(copy).value(), std::string(script));
        QVERIFY(!QFileInfo(copy).isExecutable());

        select({"second.sh"});
        AWAIT(text("filesRemark").contains("only the digests"));
        QVERIFY(!shows("keptFiles") && fact("fileDigests", "in.txt"));
    }

    void drawsATerminalsTranscript()
    {
        openOn({"screen.sh"});
        AWAIT(shows("runFacts"));
        turnTo("dossierTabs", "Output");
        AWAIT(find("dossier")->findChild<ui::TerminalView*>());
        AWAIT(find("dossier")->findChild<ui::TerminalView*>()->text().trimmed() == "right");
    }

    void copiesADigestWholeAndPivotsOnIt()
    {
        openOn({"first.sh"});
        AWAIT(shows("runFacts"));
        auto* facts = find<QTreeWidget>("runFacts");
        facts->setCurrentItem(fact("runFacts", "Tool"));
        QTest::keySequence(facts, QKeySequence::Copy);
        const QString digest = QString::fromStdString(sha256Hex(script));
        QCOMPARE(QGuiApplication::clipboard()->text(), digest);
        QTest::keyClick(facts, Qt::Key_Return);
        QCOMPARE(find<QLineEdit>("filterBar")->text(), "tool:" + digest);
        AWAIT(find<QTableView>("runList")->model()->rowCount() == 2);
    }

    void logsANoteWithItsAuthor()
    {
        openOn({"first.sh"});
        AWAIT(shows("runFacts"));
        choose("addNote");
        click("submit");
        AWAIT(news("problem").contains("needs some text"));
        find<QPlainTextEdit>("noteText")->setPlainText("Seen in <i>ticket 7</i>");
        click("submit");
        AWAIT(plainTextOnScreen().contains("Note by " + QString::fromStdString(accountName())));
        QVERIFY(find<QPlainTextEdit>("runHistory")->toPlainText().contains("Seen in <i>ticket 7</i>"));
        mayfly({"evidence", "note", fact("runFacts", "Run")->text(1), "From a shell"});
        AWAIT(plainTextOnScreen().contains("From a shell"));
        photograph("dossier-notes");
    }

    void marksHowTwoRunsDiffer()
    {
        openOn({"first.sh", "second.sh"});
        AWAIT(shows("comparison"));
        turnTo("comparison", "Facts");
        photograph("dossier-comparison");
        QVERIFY(fact("contrasts", "report.txt") != nullptr);
        click("onlyDifferences");
        QVERIFY(!fact("contrasts", "report.txt") && !fact("contrasts", "stderr"));
        QVERIFY(fact("contrasts", "stdout") && fact("contrasts", "in.txt") &&
                fact("contrasts", "Keep the tool"));
    }

    void saysThatAPolicyHasSinceBeenRevoked()
    {
        mayfly({"policy", "revoke", "keeping", "--reason", "too generous"});
        openOn({"first.sh"});
        AWAIT(news("dossierCaveats").contains("too generous"));
        QCOMPARE(text("verdict"), "Record verified");
        photograph("dossier-revoked");
    }

    void verifiesAgainstACheckpoint()
    {
        openOn({});
        const Path checkpoint = m_home->path() / "kept.checkpoint";
        choose("exportCheckpoint");
        pick(checkpoint);
        AWAIT(news("auditNews").startsWith("Checkpoint exported"));
        choose("verifyAgainstCheckpoint");
        pick(checkpoint);
        AWAIT(news("auditNews").contains("The log still begins with"));
        photograph("audit-verified");

        m_window.reset();
        const ScratchHome restoredFromBackup;
        open(restoredFromBackup);
        choose("goToEvidence");
        choose("verifyAgainstCheckpoint");
        pick(checkpoint);
        AWAIT(news("auditNews").startsWith("The evidence does not verify"));
        QVERIFY(find<QListWidget>("auditProblems")->item(0)->text().contains("rolled back"));
        open();
    }

    void showsWhatIsLeftOfADamagedRecord()
    {
        Db(m_home->home().evidence().native(), SQLite::OPEN_READWRITE, patienceMs())
            .exec(fmt::format("UPDATE blobs SET bytes = 'forged' WHERE sha256 = '{}'", sha256Hex("beta\n")));
        openOn({});
        choose("verifyEvidence");
        AWAIT(news("auditNews").contains("Problems: 1."));
        find<QListWidget>("auditProblems")->setCurrentRow(0);
        AWAIT(news("dossierDamage").contains("Its stdout: the bytes stored as"));
        QCOMPARE(text("verdict"), "Unverified");
        QVERIFY(text("dossierTitle").startsWith("second.sh"));
        turnTo("dossierTabs", "Chain");
        AWAIT(rawBytes() == "forged");
        QVERIFY(news("linkNews").startsWith("Unverified"));
        photograph("dossier-damaged");
    }

private:
    static constexpr std::string_view script =
        "cat /workspace/input/in.txt; sleep 1; echo '<b>warning</b>' >&2\n"
        "echo 'total: 3' >/workspace/output/report.txt\n";

    void openOn(const QStringList& tools)
    {
        open();
        choose("goToEvidence");
        select(tools);
    }

    void select(const QStringList& tools)
    {
        auto* list = find<QTableView>("runList");
        QItemSelection rows;
        for (const QString& tool : tools) {
            const auto found = [&] {
                return list->model()->match(list->model()->index(0, 2), Qt::DisplayRole, tool);
            };
            AWAIT(!found().isEmpty());
            rows.select(found().first(), found().first());
        }
        list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }

    [[nodiscard]] QTreeWidgetItem* fact(const char* tree, const QString& label) const
    {
        return find<QTreeWidget>(tree)->findItems(label, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }

    [[nodiscard]] QString rawBytes() const { return find<QPlainTextEdit>("rawBytesText")->toPlainText(); }

    [[nodiscard]] QString plainTextOnScreen() const
    {
        QString all;
        for (const QPlainTextEdit* view : find("dossier")->findChildren<QPlainTextEdit*>())
            all += view->isVisible() ? view->toPlainText() : QString();
        return all;
    }
};

static const Registration<DossierTest> dossierSuite;

} // namespace mayfly

#include "DossierTest.moc"
