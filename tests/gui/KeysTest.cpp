#include "WindowTest.h"
#include "policy-editor/Unlock.h"
#include "setup/KeySurvey.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace mayfly {

/// Each test goes on from the keys that the one before left.
class KeysTest : public WindowTest {
    Q_OBJECT

    void openKeys()
    {
        open();
        AWAIT(shows("runPage"));
        choose("goToPolicies");
        choose("showKeys");
        AWAIT(shows("keyList"));
    }

    void submit(const std::vector<std::pair<const char*, QString>>& fields)
    {
        AWAIT(shows("submit"));
        for (const auto& [name, value] : fields)
            find<QLineEdit>(name)->setText(value);
        click("submit");
    }

    [[nodiscard]] QStringList standings() const
    {
        QStringList all;
        for (QTreeWidgetItemIterator row(find<QTreeWidget>("keyList")); *row; ++row)
            all << (*row)->text(1);
        return all;
    }

    const QString m_passphrase = "a few unrelated words";

private slots:
    void warnsOfAPlainKeyAndProtectsIt()
    {
        openKeys();
        QVERIFY(news("keyWarning").contains("an AI agent with your shell"));
        photograph("keys-plain");
        choose("protectKey");
        submit({{"newPassphrase", m_passphrase}, {"newPassphraseAgain", "a slip"}});
        AWAIT(news("problem").contains("differ"));
        photograph("keys-protect");
        submit({{"newPassphraseAgain", m_passphrase}});
        AWAIT(standings() == QStringList{"Yours, protected"});
        QVERIFY(!shows("keyWarning"));

        const Path exported = m_home->path() / "mine.pub";
        choose("exportKey");
        pick(exported);
        AWAIT(news("keyNews").contains(text("keyFingerprint")));
        QCOMPARE(QString::fromStdString(*readFile(exported)), mayfly({"key", "export"}));
    }

    void unlocksOnlyWithThePassphrase()
    {
        openKeys();
        QString unlocked;
        editor::withAuthoringKey(find("keysTab"), m_home->home(), "To sign.", [&](const PrivateKey& key) {
            unlocked = QString::fromStdString(key.publicKey().id());
        });
        submit({{"passphrase", "a guess"}});
        AWAIT(news("problem").contains("not the authoring key's passphrase"));
        QVERIFY(unlocked.isEmpty());
        submit({{"passphrase", m_passphrase}});
        AWAIT(unlocked == text("keyFingerprint"));
    }

    void trustsAColleagueByFingerprint()
    {
        const PublicKey theirs = PrivateKey::generate().publicKey();
        openKeys();
        choose("trustKey");
        pick(save("lab.pub", theirs.pem()));
        submit(
            {{"toldFingerprint", "a guess"}, {"keyOwner", "<b>The lab</b>"}, {"passphrase", m_passphrase}});
        AWAIT(news("problem").contains("does not have that fingerprint"));
        photograph("keys-trust");
        submit({{"toldFingerprint", QString::fromStdString(theirs.id())}});
        AWAIT(standings().contains("Trusted colleague"));
        QVERIFY(mayfly({"key", "list"}).contains("<b>The lab</b>"));
    }

    void rotatesAndRevokesTheOldKey()
    {
        QCOMPARE(mayfly({"run", QString::fromStdString(save("before.sh", "echo ran"))}), "ran\n");
        openKeys();
        choose("revokeKey");
        QVERIFY(news("keyNews").contains("Rotate first"));
        choose("rotateKey");
        submit({{"passphrase", m_passphrase},
                {"newPassphrase", m_passphrase},
                {"newPassphraseAgain", m_passphrase}});
        AWAIT(news("keyNews") == "Key rotated: Policies signed anew: 3. Images: 1." &&
              standings().size() == 3);

        auto* list = find<QTreeWidget>("keyList");
        list->setCurrentItem(list->findItems("Retired", Qt::MatchExactly, 1).value(0));
        choose("revokeKey");
        submit({{"reason", "It was once kept without a passphrase"}});
        AWAIT(shows("pastRuns"));
        QCOMPARE(find<QTreeWidget>("pastRuns")->topLevelItem(0)->text(2), "before.sh");
        photograph("keys-revoked-runs");
        click("cancel");
        AWAIT(standings() == QStringList{"Yours, protected", "Trusted colleague", "Revoked"});
        QVERIFY(text("keyRevoked").contains("once kept"));
        photograph("keys");
    }

    void importsAndCreatesKeys()
    {
        const PrivateKey key = PrivateKey::generate();
        openKeys();
        choose("importKey");
        pick(save("team.pem", key.pem("the team's words")));
        submit({{"passphrase", m_passphrase}, {"filePassphrase", "the team's words"}});
        AWAIT(standings().size() == 4);
        QCOMPARE(surveyKeys(m_home->home())->front().fingerprint, key.publicKey().id());

        choose("createKey");
        click("noPassphrase");
        submit({{"passphrase", "the team's words"}});
        AWAIT(standings().first() == "Yours, not protected");
        QVERIFY(!mayfly({"policy", "list"}).contains("UNUSABLE"));
    }
};

static const Registration<KeysTest> keysSuite;

} // namespace mayfly

#include "KeysTest.moc"
