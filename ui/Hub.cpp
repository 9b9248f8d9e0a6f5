#include "ui/Hub.h"

#include <QFile>
#include <QSplitter>

#include <thread>

namespace mayfly::ui {
namespace {

constexpr Milliseconds pulsePeriod{250};
/// An engine that cannot start should not be started over and over.
constexpr Milliseconds retryPeriod{2000};

} // namespace

Hub::Hub(Home home)
    : m_home(std::move(home))
    , m_settings(QFile::decodeName(m_home.consoleSettings().c_str()), QSettings::IniFormat)
{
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
    const bool replaced = before && m_status && before->pid != m_status->pid;
    if (!answer || replaced)
        emit engineLost(answer ? Error{"its process ended"} : answer.error());
    if ((std::exchange(m_lost, !answer) && answer) || replaced)
        emit engineBack();
    if (!before || !m_status || before->fields() != m_status->fields())
        emit statusChanged();
    if (m_status && (!before || before->logEntries != m_status->logEntries))
        emit logGrew();
}

void Hub::remember(QSplitter* splitter)
{
    const QString key = "layout/" + splitter->objectName();
    splitter->restoreState(m_settings.value(key).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, key, splitter] { m_settings.setValue(key, splitter->saveState()); });
}

} // namespace mayfly::ui
