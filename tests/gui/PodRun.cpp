#include "RunPageDriver.h"

#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>

namespace mayfly {

/// tests/kubernetes runs it, on a home that is connected to its cluster and has the policy `pods`.
class PodRun : public RunPageDriver {
    Q_OBJECT

    [[nodiscard]] QModelIndex firstRowOf(const char* view) const
    {
        return find<QAbstractItemView>(view)->model()->index(0, 0);
    }

    [[nodiscard]] QString fact(const QString& label) const
    {
        const auto rows = find<QTreeWidget>("runFacts")->findItems(label, Qt::MatchExactly);
        return rows.isEmpty() ? QString() : rows.first()->text(1);
    }

private slots:
    void initTestCase() { m_home.emplace(std::vector<std::string>()); }

    void init()
    {
        m_window.emplace(Home(ScratchHome::original()));
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_window, patienceMs()));
    }

    void isShownLikeAnyOtherRun()
    {
        start(save("in-a-pod.sh", "echo begun; sleep 1000"), "pods");
        AWAIT(output() == "begun");
        photograph("pod-run");
        choose("goToMonitor");
        AWAIT(text("watchedTool") == "in-a-pod.sh" &&
              firstRowOf("liveRuns").siblingAtColumn(1).data() == "Running");
        photograph("pod-monitor");
        choose("cancelWatched");
        click("yes");
        AWAIT(text("watchedSummary").contains("Cleanup proven"));

        choose("goToEvidence");
        AWAIT(firstRowOf("runList").siblingAtColumn(2).data() == "in-a-pod.sh");
        find<QTableView>("runList")->selectRow(0);
        AWAIT(text("verdict") == "Record verified");
        QCOMPARE(fact("Pod"), "mayfly/" + fact("Run") + ", in Kubernetes");
        QCOMPARE(fact("VM"), "");
        photograph("pod-evidence");
    }

    void hasItsFieldsInTheEditor()
    {
        choose("goToPolicies");
        AWAIT(shows("signedPolicy"));
        click("newDraftButton");
        auto* provider = find<QComboBox>("provider");
        provider->setFocus();
        QTest::keyClick(provider, Qt::Key_Down);
        AWAIT(find("kubernetes.runtime_class.notes")->accessibleDescription().contains("Must be set"));
        find("kubernetes.runtime_class")->setFocus();
        QTest::keyClicks(find("kubernetes.runtime_class"), "gvisor");
        AWAIT(find<QPlainTextEdit>("draftJson")->toPlainText().contains(R"("runtime_class": "gvisor")"));
        photograph("pod-editor");
    }
};

static const Registration<PodRun> podRunSuite;

} // namespace mayfly

#include "PodRun.moc"
