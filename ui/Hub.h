#pragma once

#include "api/EngineClient.h"
#include "policy/Policy.h"
#include "ui/Task.h"

#include <QObject>
#include <QSettings>
#include <QTimer>

class QSplitter;

namespace mayfly::ui {

/// What the pages on one home share: the home, the pulse of its engine, and a way to send the user to each
/// other without knowing each other.
class Hub : public QObject {
    Q_OBJECT

public:
    explicit Hub(Home home);

    [[nodiscard]] const Home& home() const { return m_home; }
    [[nodiscard]] EngineClient engine() const { return EngineClient(m_home); }

    /// Whether this is the scratch home of the demonstrations.
    [[nodiscard]] bool isPractice() const { return m_isPractice; }
    void markAsPractice() { m_isPractice = true; }

    /// Asks the engine how it is a few times a second from now on, which also starts a new one if it dies.
    void watchEngine();
    /// Empty while no engine answers, as before set-up.
    [[nodiscard]] const std::optional<api::EngineStatus>& status() const { return m_status; }

    [[nodiscard]] QSettings& settings() { return m_settings; }
    /// Does nothing while no engine answers: looking at a bundle on a machine without a home must not make
    /// one.
    void remember(QAnyStringView key, const QVariant& value);
    /// Restores its sizes, and keeps them from now on under its object name.
    void remember(QSplitter* splitter);

signals:
    void statusChanged();
    /// Something new is on record, such as a run's state, an alert or a policy. Also when an engine first
    /// answers.
    void logGrew();
    void engineLost(const mayfly::Error& error);
    /// `isNew` unless it is the same process as before.
    void engineBack(bool isNew);

    void evidenceWanted(const std::string& runId);
    /// In the words of the evidence page's filter bar.
    void searchWanted(const QString& filter);
    void replayWanted(const std::string& runId);
    void monitorWanted(const std::string& runId);
    void quarantineWanted();
    void alertsWanted();
    void policyWanted(const std::string& name);
    /// Each opens an unsigned draft: the policy with one more exception, or one that is fitted to the run.
    void exceptionWanted(const std::string& policy, const std::string& host, int64_t port);
    void fittedPolicyWanted(const std::string& runId);
    /// `token` is the draft, signed for trials.
    void trialWanted(const mayfly::Policy& draft, const std::string& token);
    void runPageWanted();
    void largeTypeToggled();

private:
    void take(const Result<api::EngineStatus>& answer);

    Home m_home;
    QSettings m_settings;
    std::optional<api::EngineStatus> m_status;
    std::optional<int64_t> m_lastPid;
    QTimer m_silence;
    bool m_lost = false;
    bool m_isPractice = false;
    std::optional<Task> m_pulse;
};

} // namespace mayfly::ui
