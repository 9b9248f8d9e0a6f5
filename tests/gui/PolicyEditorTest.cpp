#include "RunPageDriver.h"
#include "policy-editor/Assessment.h"
#include "policy-editor/PolicyList.h"
#include "policy/PolicyDocument.h"
#include "policy/VerifiedPolicy.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTreeWidget>

#include <csignal>
#include <sys/resource.h>

namespace mayfly {

class PolicyEditorTest : public RunPageDriver {
    Q_OBJECT

    void openPolicies()
    {
        open();
        choose("goToPolicies");
        AWAIT(shows("signedPolicy"));
    }

    void type(const char* field, const QString& text)
    {
        auto* line = find<QLineEdit>(field);
        line->setFocus();
        line->selectAll();
        QTest::keyClicks(line, text);
    }

    QString typed(const char* field) const { return find<QLineEdit>(field)->text(); }
    QString notes(const char* list) const { return find(list)->accessibleDescription(); }
    QString draftJson() const { return find<QPlainTextEdit>("draftJson")->toPlainText(); }
    void view(const char* tabs, int index) const { find<QTabWidget>(tabs)->setCurrentIndex(index); }

    void chooseListed(const QString& name)
    {
        auto* list = find<QTreeWidget>("policyList");
        AWAIT(!list->findItems(name, Qt::MatchExactly).isEmpty());
        list->setCurrentItem(list->findItems(name, Qt::MatchExactly).first());
    }

    std::string savedDraft() const
    {
        const auto texts = editor::Drafts::read(editor::Drafts::folderOf(m_home->home())).texts;
        return texts.empty() ? "" : texts.begin()->second;
    }

    void approve()
    {
        click("submit");
        AWAIT(news("policyNews").startsWith("Installed") && shows("signedPolicy"));
        m_window->activateWindow();
    }

private slots:
    void init()
    {
        m_window.reset();
        std::filesystem::remove_all(editor::Drafts::folderOf(m_home->home()));
    }

    void goesFromANewDraftToARunThatHitsItsLimit()
    {
        openPolicies();
        photograph("policies");
        click("newDraftButton");
        type("name", "terse");
        type("limits.wall_seconds", "150");
        type("limits.cpu_seconds", "150");
        QTest::keyClick(find("limits.output_bytes.unit"), Qt::Key_Up);
        QVERIFY(draftJson().contains("\"output_bytes\": 1024,"));
        QVERIFY(notes("draftSummary").contains("print 1 KiB"));
        QVERIFY(notes("limits.wall_seconds.notes").contains("Looser than default: 30 s → 150 s"));
        click("limits.wall_seconds.giveReason");
        QTest::keyClicks(QApplication::focusWidget(), "Slow parsers");
        type("loosenings.owner", "Tools team");
        type("loosenings.review", "2099-06-30");
        photograph("policy-loosening");

        click("signDraftButton");
        const QStringList lines = notes("approvalNotes").split(u'\n');
        QVERIFY2(lines.first().endsWith("2 looser, 2 stricter, 2 changed"), qPrintable(lines.first()));
        QCOMPARE(lines.at(1),
                 "Looser. Time: 30 s → 150 s Slow parsers (owner: Tools team; review on 2099-06-30)");
        QVERIFY(lines.contains("Stricter. Output: 1 MiB → 1 KiB"));
        photograph("policy-signing");
        approve();
        QCOMPARE(text("policyTitle"), "terse");
        AWAIT(savedDraft().empty());

        choose("goToRun");
        start(save("chatty.sh", "printf %1025s"), "terse");
        AWAIT(hasEnded());
        const RunResult run = newestRun();
        QVERIFY(run.status == RunState::LimitExceeded && run.limit == "output_bytes");
        QVERIFY(run.policy && run.policy->name == "terse");
    }

    void triesADraftWithoutInstallingIt()
    {
        openPolicies();
        choose("duplicatePolicy");
        type("limits.open_files", "77");
        type("limits.cpu_seconds", "150");
        type("limits.wall_seconds", "150");
        click("tryDraftButton");
        AWAIT(shows("runPage"));
        drop(save("limit.sh", "ulimit -n"));
        AWAIT(find("runButton")->isEnabled());
        click("runButton");
        AWAIT(hasEnded());
        QCOMPARE(output().trimmed(), "77");
        QVERIFY(newestRun().trial);
        photograph("policy-trial");
        QVERIFY(!mayfly({"policy", "list"}).contains("default-copy"));
    }

    void refusesATrialThatAColleagueSigned()
    {
        const PrivateKey colleague = PrivateKey::generate();
        mayfly({"key", "trust", QString::fromStdString(save("lab.pub", colleague.publicKey().pem())),
                QString::fromStdString("--fingerprint=" + colleague.publicKey().id())});
        const Policy draft =
            Policy::parse(mayfly({"policy", "show", "default", "--json"}).toStdString()).value();
        openPolicies();
        emit m_window->findChild<Workspace*>()->hub().trialWanted(draft, signTrial(draft, colleague));
        AWAIT(shows("runPage"));
        drop(save("theirs.sh", "echo ran"));
        AWAIT(find("runButton")->isEnabled());
        click("runButton");
        AWAIT(hasEnded());
        QVERIFY(newestRun().status == RunState::Rejected);
        QVERIFY(mentions(json::encode(newestRun()), "signed by this home's own key"));
    }

    void restoresTheDraftsThatCanBeRead()
    {
        const Path folder = editor::Drafts::folderOf(m_home->home());
        QVERIFY(makeFolders(folder / "unreadable.json"));
        QVERIFY(writeFile(folder / "whole.json", R"({"name": "survivor"})"));
        open();
        choose("goToPolicies");
        AWAIT(news("policyNews").contains("unreadable.json"));
        chooseListed("survivor");
        AWAIT(shows("draftEditor"));
    }

    void comparesWithWhatIsInstalledIfTheHistoryIsDamaged()
    {
        editor::PolicyStock stock = editor::PolicyStock::read(m_home->home()).value();
        stock.history.clear();
        stock.damage = Error{"altered"};
        Policy draft = stock.find("default")->policy.value();
        draft.limits.wallSeconds *= 2;
        const auto assessment = editor::Assessment::of(json::encode(draft), stock);
        QCOMPARE(tallyOf(assessment.changes), "1 looser");
        QVERIFY(mentions(json::encode(assessment.warnings), "history cannot be read"));
    }

    void isWhereOtherPagesLeadForAPolicy()
    {
        open();
        choose("goToRun");
        auto* picker = find<QComboBox>("policy");
        AWAIT(picker->count() > 0);
        picker->setCurrentIndex(picker->findText("interactive", Qt::MatchStartsWith));
        choose("openPolicy");
        AWAIT(shows("signedPolicy") && text("policyTitle") == "interactive");
        emit m_window->findChild<Workspace*>()->hub().policyWanted("absent");
        AWAIT(news("policyNews").contains("no policy named absent"));
    }

    void showsAllProblemsBesideTheirFields()
    {
        openPolicies();
        click("editPolicyButton");
        type("version", "1");
        type("limits.vcpus", "two");
        type("limits.memory_mib", "8");
        type("environment.set.name", "PATH");
        QVERIFY(notes("version.notes").startsWith("Must be higher than"));
        QVERIFY(notes("limits.vcpus.notes").startsWith("Must be a whole number"));
        QVERIFY(notes("limits.memory_mib.notes").endsWith("The nearest that is allowed is 16 MiB."));
        QVERIFY(notes("environment.set.notes").contains("PATH (again)"));
        QVERIFY(!find("signDraftButton")->isEnabled() && !find("tryDraftButton")->isEnabled());
        choose("nextProblem");
        QCOMPARE(m_window->focusWidget(), find("limits.vcpus"));
        photograph("policy-problems");
    }

    void keepsTheFormAndTheJsonInStepThroughUndo()
    {
        openPolicies();
        click("editPolicyButton");
        const QString first = draftJson();
        view("draftViews", 2);
        type("limits.processes", "128");
        auto* json = find<QPlainTextEdit>("draftJson");
        QVERIFY(json->find("\"memory_mib\": 512"));
        json->insertPlainText("\"memory_mib\": 2048, \"memry\": ");
        QVERIFY(!find("policyForm")->isEnabled() && notes("jsonProblems").contains("line"));
        json->insertPlainText("1");
        QCOMPARE(typed("limits.memory_mib") + find<QComboBox>("limits.memory_mib.unit")->currentText(),
                 "2GiB");
        type("limits.vcpus", "2");
        QVERIFY(notes("jsonProblems").contains("limits.memry is not a known key"));
        photograph("policy-json");

        for (int step = 0; step < 3; ++step)
            QTest::keyClick(find("limits.vcpus"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(draftJson(), first);
        QCOMPARE(typed("limits.processes"), "64");
        click("redoEditButton");
        QCOMPARE(typed("limits.processes"), "128");
        QCOMPARE(typed("limits.memory_mib"), "512");
    }

    void keepsADraftOnDiskAndAFailedSaveLeavesItWhole()
    {
        openPolicies();
        click("newDraftButton");
        type("limits.vcpus", "half typed");
        // While the window is still open, so no crash from here on could lose it.
        const std::string whole = draftJson().toStdString();
        AWAIT(savedDraft() == whole);
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{100, usual.rlim_max};
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            type("description", "x");
            AWAIT(news("draftsUnsaved").contains("File too large"));
        }
        QCOMPARE(savedDraft(), whole);
        type("description", "kept");
        AWAIT(!shows("draftsUnsaved"));

        openPolicies();
        chooseListed("new-policy");
        QCOMPARE(typed("limits.vcpus") + typed("description"), "half typedkept");
        click("discardDraftButton");
        click("yes");
        AWAIT(savedDraft().empty() && shows("signedPolicy"));
    }

    void refusesARollbackAfterARestart()
    {
        openPolicies();
        chooseListed("analysis");
        const Path older = m_home->path() / "older.jws";
        click("exportPolicyButton");
        pick(older);
        AWAIT(news("policyNews").startsWith("Exported"));
        click("editPolicyButton");
        const QString version = typed("version");
        click("runtimes.native");
        click("signDraftButton");
        approve();
        view("policyViews", 2);
        AWAIT(notes("versionChanges").contains("Stricter. Runtimes: drops native"));
        photograph("policy-history");

        m_window.reset();
        QVERIFY(m_home->engine().stop());
        openPolicies();
        click("importPolicyButton");
        pick(older);
        AWAIT(shows("approval"));
        QVERIFY(notes("approvalNotes").contains("Looser. Runtimes: adds native"));
        click("submit");
        AWAIT(news("problem").contains("is older than version " + version));
        click("cancel");

        std::filesystem::copy_file(older, m_home->home().policies() / "analysis.jws",
                                   std::filesystem::copy_options::overwrite_existing);
        openPolicies();
        chooseListed("analysis");
        QVERIFY(news("unusablePolicy").contains("is older than version " + version));
        photograph("policy-unusable");
    }

    void importsAHandWrittenFileAndRevokesIt()
    {
        openPolicies();
        QString written = mayfly({"policy", "show", "default", "--json"});
        written.replace("\"default\"", "\"by-hand\"").replace(": 64,", ": 32.0,").replace("\n", "\r\n");
        choose("importPolicy");
        pick(save("by-hand.json", "\xef\xbb\xbf" + written.toStdString()));
        AWAIT(shows("draftEditor"));
        QCOMPARE(typed("limits.processes"), "32");
        choose("signDraft");
        approve();

        click("revokePolicyButton");
        type("reason", "Superseded");
        click("submit");
        AWAIT(shows("revoked") && news("unusablePolicy").contains("Superseded"));
    }
};

static const Registration<PolicyEditorTest> policyEditorSuite;

} // namespace mayfly

#include "PolicyEditorTest.moc"
