#include "ui/Hub.h"

#include <QFile>
#include <QSplitter>

#include <thread>

namespace mayfly::ui {
namespace {

constexpr Milliseconds pulsePeriod{250};
/// An engine that cannot start should not be started over and over.
constexpr Milliseconds retryPeriod{2000};

constexpr Seconds longestSilence{8};

} // namespace

Hub::Hub(Home home)
    : m_home(std::move(home))
    , m_settings(QFile::decodeName(m_home.consoleSettings().c_str()), QSettings::IniFormat)
{
    m_silence.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, [this] {
        m_lost = true;
        emit engineLost(
            {"it may be frozen, or busy with recovery", "If this lasts, run `mayfly engine stop`."});
    });
}

void Hub::watchEngine()
{
    m_pulse.emplace([this, client = engine()](const Task::Link& link) {
        while (!link.stopToken().stop_requested()) {
            const auto answer = client.call(api::GetStatus{});
            link.post([this, answer] { take(answer); });
            std::this_thread::sleep_for(answer ? pulsePeriod : retryPeriod);
        }
    });
}

void Hub::take(const Result<api::EngineStatus>& answer)
{
    const auto before = std::exchange(m_status, answer ? std::optional(*answer) : std::nullopt);
    if (answer)
        m_silence.start(longestSilence);
    else
        m_silence.stop();
    const bool replaced = m_status && m_lastPid && m_lastPid != m_status->pid;
    if (!answer)
        emit engineLost(answer.error());
    if ((std::exchange(m_lost, !answer) && answer) || replaced)
        emit engineBack(replaced);
    if (m_status)
        m_lastPid = m_status->pid;
    if (!before || !m_status || !haveSameFields(*before, *m_status))
        emit statusChanged();
    if (m_status && (!before || before->logEntries != m_status->logEntries))
        emit logGrew();
}

void Hub::remember(QAnyStringView key, const QVariant& value)
{
    if (m_status)
        m_settings.setValue(key, value);
}

void Hub::remember(QSplitter* splitter)
{
    const QString key = "layout/" + splitter->objectName();
    splitter->restoreState(m_settings.value(key).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, key, splitter] { remember(key, splitter->saveState()); });
}

} // namespace mayfly::ui
