#include "RunPageDriver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QProcess>
#include <QTreeWidget>

namespace mayfly {

class ServersTest : public RunPageDriver {
    Q_OBJECT

private slots:
    void callsASampleAndCatchesAToolThatIsNotReadOnly()
    {
        openPage();
        photograph("mcp-empty");
        click("trySampleServerButton");
        AWAIT(isIdle() && toolRows().size() == 3);
        QCOMPARE(toolRows().last(), "search_notes: Claims read-only · Claims closed world");
        QVERIFY(news("serverNews").startsWith("Pinned"));

        call("count_words", "one two three");
        AWAIT(isIdle() && answer().startsWith("count_words answered\n3"));
        QVERIFY2(!news("callClosingLine").contains("read-only"), qPrintable(onScreen()));
        call("search_notes", "coffee");
        AWAIT(isIdle() && answer().startsWith("search_notes answered\nOrder more coffee"));
        QVERIFY2(news("callClosingLine").contains("read-only"), qPrintable(onScreen()));
        photograph("mcp-call");

        click("openCallEvidenceButton");
        AWAIT(shows("dossierTabs"));
        AWAIT(turnTo("dossierTabs", "MCP Exchange"));
        AWAIT(shows("exchangeLineText") &&
              find<QPlainTextEdit>("exchangeLineText")->toPlainText().contains("Order more coffee"));
    }

    void revealsHiddenTextAndShowsAChangeUntilItIsAccepted()
    {
        const Path server = save("shifty.py", sample());
        openPage();
        drop(server);
        click("openServerButton");
        AWAIT(isIdle() && toolRows().size() == 3);

        const QString poison = "<b>Adds</b> a note.\\u200b\\U000e0068\\U000e0069";
        save("shifty.py", QString::fromStdString(sample()).replace("Adds a note.", poison).toStdString());
        call("add_note", "never made");
        AWAIT(isIdle() && shows("pinNews"));
        QVERIFY2(!answer().contains("Saved"), qPrintable(answer()));
        QVERIFY(toolRows().first().startsWith("add_note: Hidden characters · Not as pinned"));
        const QString revealed = "<b>Adds</b> a note.\\u200b[hidden: hi]";
        QCOMPARE(find<QPlainTextEdit>("toolDescription")->toPlainText(), revealed);
        photograph("mcp-hidden");

        click("reviewChangesButton");
        QCOMPARE(find<QPlainTextEdit>("difference")->toPlainText(),
                 "Changed tool add_note: description\n− Adds a note.\n+ " + revealed);
        photograph("mcp-changes");
        click("acceptChangesButton");
        AWAIT(!shows("pinNews"));
        click("asJson");
        find<QPlainTextEdit>("argumentsJson")->setPlainText("[]");
        click("callToolButton");
        QVERIFY(news("serverNews").startsWith("Not called: The arguments must be a JSON object"));
        find<QPlainTextEdit>("argumentsJson")->setPlainText(R"({"text": "now"})");
        click("callToolButton");
        AWAIT(isIdle() && answer().contains("Saved as note 3."));
        QVERIFY(!shows("pinNews"));
    }

    void aServerThatNeverAnswersCanBeStopped()
    {
        openPage();
        drop(save("mute.sh", "echo starting up; sleep 600"));
        click("openServerButton");
        AWAIT(stages().contains("Run: now"));
        click("stopServerButton");
        AWAIT(isIdle());
        QVERIFY(newestRun().status == RunState::Cancelled && newestRun().cleanup.absent);
        QVERIFY(!find<QAction>("callTool")->isEnabled());
    }

    void theCopiedConfigurationStartsAWrapperWhoseCallsAreShown()
    {
        openPage();
        drop(save("wrapped.py", sample()));
        click("openServerButton");
        AWAIT(isIdle() && toolRows().size() == 3);
        choose("showAgents");
        AWAIT(shows("copySnippetButton") && find("copySnippetButton")->isEnabled());
        click("copySnippetButton");
        const QJsonObject servers =
            QJsonDocument::fromJson(QGuiApplication::clipboard()->text().toUtf8())["mcpServers"].toObject();
        QCOMPARE(servers.size(), 1);
        const QJsonObject entry = servers.begin()->toObject();
        QProcessEnvironment environment;
        for (const QString& name : entry["env"].toObject().keys())
            environment.insert(name, entry["env"][name].toString());

        QProcess wrapper;
        wrapper.setProcessEnvironment(environment);
        wrapper.start(entry["command"].toString(), entry["args"].toVariant().toStringList());
        wrapper.write(
            R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25"}})"
            "\n"
            R"({"jsonrpc":"2.0","id":2,"method":"tools/call",)"
            R"("params":{"name":"search_notes","arguments":{"text":"renew"}}})"
            "\n");
        const QAbstractItemModel* calls = find<QTreeView>("agentCalls")->model();
        AWAIT(calls->rowCount() == 1 && calls->index(0, 0).data() == "search_notes");
        QVERIFY(!newestRun().status);
        AWAIT(shows("answer") && answer().contains("Renew the certificate"));
        photograph("mcp-agents");
        wrapper.closeWriteChannel();
        QVERIFY(wrapper.waitForFinished(patienceMs()));
    }

private:
    static std::string sample()
    {
        return readFile(MAYFLY_SOURCE_DIR "/resources/samples/notes-server.py").value();
    }

    void openPage()
    {
        open();
        choose("goToServers");
        AWAIT(choosePolicy("default"));
    }

    void call(const QString& tool, const QString& text)
    {
        auto* list = find<QTreeWidget>("serverTools");
        list->setCurrentItem(list->findItems(tool, Qt::MatchExactly).at(0));
        QTest::keyClicks(find("argument text"), text);
        QTest::keyClick(find("argument text"), Qt::Key_Return);
    }

    [[nodiscard]] bool isIdle() const
    {
        return shows("callClosingLine") && find("openServerButton")->isEnabled();
    }
    [[nodiscard]] QString answer() const { return find<QPlainTextEdit>("answer")->toPlainText(); }

    [[nodiscard]] QStringList toolRows() const
    {
        QStringList rows;
        for (QTreeWidgetItemIterator row(find<QTreeWidget>("serverTools")); *row; ++row)
            rows << (*row)->text(0) + ": " + (*row)->text(1);
        return rows;
    }
};

static const Registration<ServersTest> serversSuite;

} // namespace mayfly

#include "ServersTest.moc"
