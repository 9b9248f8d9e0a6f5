#include "monitor/AlertNotifier.h"

#include "monitor/Wording.h"
#include "ui/Controls.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QWindow>

#include <thread>

namespace mayfly::monitor {
namespace {

constexpr qsizetype longestBody = 300;

/// As the Desktop Notifications Specification has it. Its servers take the body for markup.
void notifyDesktop(const QString& title, const QString& body, Severity severity)
{
    const uchar urgency = severity == Severity::Critical ? 2 : severity == Severity::Low ? 0 : 1;
    auto message =
        QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                       "org.freedesktop.Notifications", "Notify");
    constexpr uint replacesNone = 0;
    constexpr int usualTimeout = -1;
    message << QString("Mayfly") << replacesNone << QString("dialog-warning") << title << body.toHtmlEscaped()
            << QStringList() << QVariantMap{{"urgency", QVariant::fromValue(urgency)}} << usualTimeout;
    // Connecting blocks. If nobody listens, the alert is still in the list.
    std::thread([message] {
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, "notifications").send(message);
    }).detach();
}

} // namespace

AlertNotifier::AlertNotifier(ui::Hub& hub, const QWidget& widget)
    : m_hub(hub)
    , m_widget(widget)
{
    connect(&hub, &ui::Hub::statusChanged, this, &AlertNotifier::check);
}

void AlertNotifier::check()
{
    if (!m_hub.status())
        return;
    m_listing.abandon();
    if (m_hub.status()->unacknowledgedAlerts == 0)
        return take({});
    m_listing.start([engine = m_hub.engine()] { return engine.call(api::ListAlerts{}); },
                    [this](const Result<std::vector<Alert>>& waiting) {
                        if (waiting)
                            take(*waiting);
                    });
}

void AlertNotifier::take(const std::vector<Alert>& waiting)
{
    std::set<std::string> known;
    std::vector<Alert> fresh;
    for (const Alert& alert : waiting) {
        if (const std::string& identity = *known.insert(identityOf(alert)).first;
            m_known && !m_known->contains(identity))
            fresh.push_back(alert);
    }
    m_known = std::move(known);
    if (fresh.empty() || windowIsSeen())
        return;
    const Alert& gravest = *std::ranges::max_element(fresh, {}, &Alert::severity);
    notifyDesktop(fresh.size() == 1 ? headlineOf(gravest)
                                    : tr("%1, and %2 more").arg(headlineOf(gravest)).arg(fresh.size() - 1),
                  ui::shownAsSentence(gravest.summary).left(longestBody), gravest.severity);
}

bool AlertNotifier::windowIsSeen() const
{
    const QWidget* window = m_widget.window();
    return m_widget.isVisible() && !window->isMinimized() && window->windowHandle()->isExposed();
}

} // namespace mayfly::monitor
