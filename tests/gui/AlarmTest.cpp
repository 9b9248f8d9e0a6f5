#include "OutsideRun.h"
#include "WindowTest.h"
#include "base/Account.h"
#include "evidence/Log.h"
#include "selftest/Faults.h"
#include "trust/KeyFolder.h"

#include <QDBusConnection>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QScopeGuard>
#include <QTreeWidget>

namespace mayfly {

/// Stands where a desktop's notification server would.
class NotificationListener : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList heard;

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the specification's name
    uint Notify(const QString&, uint, const QString&, const QString& title, const QString& body,
                const QStringList&, const QVariantMap&, int)
    {
        heard << title + ": " + body;
        return static_cast<uint>(heard.size());
    }
};

/// Quarantine, alerts and notifications, on real faults.
class AlarmTest : public WindowTest {
    Q_OBJECT

    /// Ends a run while `m_survivor` keeps its scratch drive alive.
    void failACleanup()
    {
        QJsonObject policy =
            QJsonDocument::fromJson(mayfly({"policy", "show", "analysis", "--json"}).toUtf8()).object();
        policy["name"] = "hasty";
        policy["limits"] = QJsonObject{{"wall_seconds", 300}, {"teardown_seconds", 2}};
        mayfly({"policy", "sign",
                QString::fromStdString(save("hasty.json", QJsonDocument(policy).toJson().toStdString()))});

        OutsideRun run(*m_home, save("wait.sh", "#!/bin/sh\necho ready\ncat\n"), "hasty");
        AWAIT(run.hasPrinted());
        const RunResult live = m_home->engine().call(api::ListRuns{}).value().at(0);
        m_survivor = faults::holdScratchDrive(faults::processOf(live, "vm").value()).value();
        run.endInput();
        AWAIT(run.exitStatus() == exit_status::cleanupNotProven && shows("quarantineNews"));
    }

    /// The data of the last log entry of that kind.
    [[nodiscard]] QJsonObject logged(std::string_view kind) const
    {
        std::string data;
        const PublicKey key = KeyFolder(m_home->home().keys()).publicKey(KeyRole::Log).value();
        std::ignore = readStore(m_home->home().evidence(), [&](Db& db) -> Status {
            const merkle::Head head = TRY(log::checkedHead(db, key));
            for (int64_t position = log::size(db) - 1; position >= 0 && data.empty(); --position) {
                if (const log::Entry entry = TRY(log::provenEntry(db, position, head)); entry.kind == kind)
                    data = entry.data.text;
            }
            return {};
        });
        return QJsonDocument::fromJson(QByteArray::fromStdString(data)).object();
    }

    [[nodiscard]] bool finds(const QString& words) const
    {
        return !find<QTreeWidget>("survivors")
                    ->findItems(words, Qt::MatchContains | Qt::MatchRecursive, 1)
                    .isEmpty();
    }

    [[nodiscard]] int alertsListed() const { return find<QTreeView>("alerts")->model()->rowCount(); }

    Fd m_survivor;

private slots:
    void retriesUntilCleanupIsProven()
    {
        open();
        failACleanup();
        for (const char* page : {"goToMonitor", "goToPolicies", "goToEvidence", "goToRun"}) {
            choose(page);
            QVERIFY2(news("quarantineNews").contains("New runs are refused"), page);
            if (shows("monitorPage")) {
                AWAIT(text("watchedSummary").contains("NOT proven"));
                photograph("monitor-quarantined");
            }
        }
        click("reviewQuarantineButton");
        AWAIT(finds(QString("process %1 ").arg(QCoreApplication::applicationPid())));
        photograph("quarantine");

        click("retryCleanupButton");
        AWAIT(news("quarantineOutcome").startsWith("Not proven"));
        QVERIFY(shows("quarantineNews"));
        m_survivor.close();
        choose("retryCleanup");
        AWAIT(news("quarantineOutcome").startsWith("Cleanup proven") && !shows("quarantineNews"));
        AWAIT(onScreen().contains("Nothing is in quarantine"));
        photograph("quarantine-empty");
    }

    void releasesOnlyWithAReason()
    {
        open();
        failACleanup();
        click("reviewQuarantineButton");
        AWAIT(shows("survivors"));
        click("releaseQuarantineButton");
        click("submit");
        AWAIT(news("problem").contains("needs a reason"));
        photograph("quarantine-release");
        find<QLineEdit>("reason")->setText("held by my debugger");
        click("submit");
        AWAIT(news("quarantineOutcome").startsWith("Released") && !shows("quarantineNews"));
        m_survivor.close();
        QCOMPARE(logged("sandbox.released")["reason"].toString(), "held by my debugger");
        QCOMPARE(logged("sandbox.released")["by"].toString().toStdString(), accountName());
    }

    void notifiesWhileMinimisedAndAcknowledges()
    {
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address});
        const auto ending = qScopeGuard([&] {
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead(patienceMs()));
        NotificationListener listener;
        auto bus = QDBusConnection::connectToBus(address, "listener");
        QVERIFY(
            bus.registerObject("/org/freedesktop/Notifications", &listener, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));

        const char* dial = "#!/bin/sh\ngetent hosts example.test\n";
        open();
        choose("goToMonitor");
        choose("showAlerts");
        mayfly({"run", QString::fromStdString(save("seen.sh", dial))});
        AWAIT(alertsListed() > 0 &&
              find<QTreeView>("alerts")->model()->index(0, 4).data().toString().startsWith("seen.sh"));
        const int before = alertsListed();
        m_window->showMinimized();
        mayfly({"run", QString::fromStdString(save("<a href=x>&.sh", dial))});
        AWAIT(!listener.heard.isEmpty());
        QCOMPARE(listener.heard,
                 {"Network denied: &lt;a href=x&gt;&amp;.sh tried to reach example.test, and was denied."});

        m_window->showNormal();
        AWAIT(alertsListed() == before + 1);
        photograph("alerts");
        click("acknowledgeAlertButton");
        AWAIT(alertsListed() == before && find("acknowledgeAllAlertsButton")->isEnabled());
        QCOMPARE(logged("alert.acknowledged")["by"].toString().toStdString(), accountName());
        choose("acknowledgeAllAlerts");
        AWAIT(onScreen().contains("No alerts are waiting"));
        QCOMPARE(m_home->engine().status()->unacknowledgedAlerts, 0);
        choose("showAcknowledged");
        AWAIT(alertsListed() == before + 1);
        photograph("alerts-acknowledged");
    }
};

static const Registration<AlarmTest> alarmSuite;

} // namespace mayfly

#include "AlarmTest.moc"
