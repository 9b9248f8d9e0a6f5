#include "RunPageDriver.h"
#include "secrets/SecretStore.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabWidget>

namespace mayfly {

class NetworkEditorTest : public RunPageDriver {
    Q_OBJECT

    void type(const char* field, const QString& text)
    {
        auto* line = find<QLineEdit>(field);
        line->setFocus();
        line->selectAll();
        QTest::keyClick(line, Qt::Key_Delete);
        QTest::keyClicks(line, text);
    }

    QString notes(const char* list) const { return find(list)->accessibleDescription(); }
    ui::Hub& hub() const { return m_window->findChild<Workspace*>()->hub(); }

    Policy drafted() const
    {
        return json::decode<Policy>(find<QPlainTextEdit>("draftJson")->toPlainText().toStdString()).value();
    }

    QString answerTo(const QString& destination, const QString& address = {})
    {
        type("ruleDestination", destination);
        type("ruleAddress", address);
        return notes("ruleAnswer");
    }

    void turnTo(const QString& section)
    {
        QTest::qWait(0);
        auto* sections = find<QComboBox>("formSections");
        emit sections->activated(sections->findText(section));
    }

    void sign()
    {
        choose("signDraft");
        click("submit");
        AWAIT(news("policyNews").startsWith("Installed") && shows("signedPolicy"));
        m_window->activateWindow();
    }

private slots:
    void writesAndTestsAnExceptionAndAGrant()
    {
        open();
        choose("goToPolicies");
        AWAIT(shows("signedPolicy"));
        choose("newDraft");
        QCOMPARE(answerTo("https://api.example.test/v1"), "Denied: the policy allows no network.");
        QTest::keyClick(find("network.mode"), Qt::Key_Down);
        QVERIFY(notes("ruleAnswer").startsWith("Simulated"));
        QTest::keyClick(find("network.mode"), Qt::Key_Down);
        QCOMPARE(notes("ruleAnswer"), "Denied: api.example.test:443 is not listed.");

        click("network.allow.add");
        type("network.allow.host", "*.example.test");
        QVERIFY(notes("network.allow.notes").contains("There are no wildcards"));
        type("network.allow.host", "API.example.test");
        type("network.allow.justification", "Forecasts");
        type("network.allow.owner", "Tools team");
        QVERIFY(!find<QAction>("signDraft")->isEnabled());
        type("network.allow.expires", "2099-06-30");
        QVERIFY(notes("ruleAnswer").startsWith("Allowed by the exception for api.example.test:443"));
        QVERIFY(answerTo("api.example.test", "10.0.0.7")
                    .endsWith("private address, and 10.0.0.7:443 is not listed."));
        QVERIFY(answerTo("http://0xa9fea9fe/").contains("metadata service, which no policy can allow"));
        QVERIFY(answerTo("<b>x").contains("\"<b>x\" is not a host"));

        click("secrets.add");
        type("secrets.secret", "weather");
        type("secrets.variable", "WEATHER_KEY");
        type("secrets.host", "api.example.test");
        QVERIFY(answerTo("api.example.test", "192.0.2.1").contains("the secret weather takes the place of"));
        turnTo("Network");
        photograph("policy-network");
        find<QScrollArea>("formSheet")->ensureWidgetVisible(find("ruleAnswer"));
        photograph("policy-rule-tester");
        QVERIFY(notes("secret.weather").contains("Not stored"));
        click("secret.weather.store");
        click("submit");
        AWAIT(news("problem").contains("value is empty"));
        type("secretValue", "s3cret");
        click("submit");
        AWAIT(notes("secret.weather").contains("In a file of mode 0600"));
        QCOMPARE(SecretStore(m_home->home()).read("weather").value_or(""), "s3cret");
        turnTo("Secrets");
        photograph("policy-secrets");
        click("secret.weather.remove");
        click("yes");
        AWAIT(notes("secret.weather").contains("Not stored"));

        click("behaviour.decoys");
        click("behaviour.trace");
        QVERIFY(notes("behaviour.decoys.notes").contains("Needs the trace"));
        click("behaviour.trace");
        sign();
        QVERIFY(notes("policyAbilities").contains("reach api.example.test:443"));
        find<QTabWidget>("policyViews")->setCurrentIndex(3);
        QVERIFY(answerTo("api.example.test").startsWith("Allowed"));
        photograph("policy-tester");
    }

    void allowsADenialOnlyInADraft()
    {
        open();
        emit hub().exceptionWanted("default", "<img src=x>", 80);
        AWAIT(news("policyNews").contains("not \"<img src=x>\""));
        emit hub().exceptionWanted("default", "Files.example.test", 8443);
        AWAIT(shows("draftEditor") && QApplication::focusWidget() == find("network.allow.justification"));
        QVERIFY(!find<QAction>("signDraft")->isEnabled());
        QTest::qWait(100);
        photograph("policy-allow-this");

        for (const char* words : {"has an exception for b.test:80", "lists b.test:80 already"}) {
            choose("goToRun");
            emit hub().exceptionWanted("default", "b.test", 80);
            AWAIT(news("policyNews").contains(QLatin1String(words)));
        }
        const NetworkPolicy network = drafted().network;
        QVERIFY(network.mode == NetworkMode::Allow && network.allow.size() == 2);
        QCOMPARE(network.allow[0].host, "files.example.test");
        QVERIFY(mayfly({"policy", "show", "default", "--json"}).contains("\"mode\": \"deny\""));

        QVERIFY(!news("policyNews").contains("no longer simulates"));
        signWatchfulPolicy();
        emit hub().exceptionWanted("watchful", "b.test", 80);
        AWAIT(news("policyNews").contains("no longer simulates the network"));
    }

    void draftsAPolicyFromARun()
    {
        start(save("fetch.sh", "#!/bin/bash\nexec 3<>/dev/tcp/api.example.test/8443\nexit 0\n"));
        AWAIT(hasEnded());
        emit hub().fittedPolicyWanted("run-that-never-was");
        AWAIT(news("policyNews").startsWith("No policy was drafted"));
        emit hub().fittedPolicyWanted(newestRun().id);
        AWAIT(news("policyNews").startsWith("An unsigned draft"));
        const Policy policy = drafted();
        QCOMPARE(policy.name, "for-fetch");
        QVERIFY(!policy.terminal.allow);
        QVERIFY(policy.runtimes == std::vector{Runtime::Shell} && policy.limits.memoryMib == 128);
        QCOMPARE(policy.network.allow.size(), 1U);
        QVERIFY(policy.network.allow[0].host == "api.example.test" && policy.network.allow[0].port == 8443);
        QCOMPARE(mayfly({"policy", "draft", QString::fromStdString(newestRun().id)}).toStdString(),
                 json::encode(policy, json::Style::Readable) + "\n");
        type("network.allow.justification", "Its API");
        type("network.allow.expires", "2099-01-01");
        photograph("policy-fitted");
        sign();
    }

    void offersTheNewerEditionOfAStarter()
    {
        Policy released =
            Policy::parse(mayfly({"policy", "show", "analysis", "--json"}).toStdString()).value();
        released.network = {};
        released.behaviour = {};
        released.version += 1;
        QVERIFY(signAndInstall(m_home->home(), released, openOwnKey(m_home->home()).value()));
        open();
        AWAIT(text("limits").contains("has a newer edition"));
        emit hub().policyWanted("analysis");
        AWAIT(news("outdatedPolicy").contains("simulated network, decoys"));
        photograph("policy-outdated");
        click("draftUpdateButton");
        sign();
        AWAIT(text("policyTitle") == "analysis" && !shows("outdatedPolicy"));
    }
};

static const Registration<NetworkEditorTest> networkEditorSuite;

} // namespace mayfly

#include "NetworkEditorTest.moc"
