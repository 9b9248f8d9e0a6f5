#include "monitor/Wording.h"

#include <QCoreApplication>

#include <QLocale>

#include <fmt/format.h>

#include "ui/Controls.h"

namespace mayfly::monitor {
namespace {

struct AlertWording {
    const char* headline;
    const char* advice;
};

/// In the order of AlertKind.
constexpr auto alertWordings = std::to_array<AlertWording>({
    {QT_TRANSLATE_NOOP("Alert", "Cleanup failed"),
     QT_TRANSLATE_NOOP("Alert", "See what survived in the Quarantine tab.")},
    {QT_TRANSLATE_NOOP("Alert", "Sign of an escape attempt"),
     QT_TRANSLATE_NOOP(
         "Alert",
         "The guest may have been taken over. Consider the emergency stop, and read the run's evidence.")},
    {QT_TRANSLATE_NOOP("Alert", "A tenant asked for another's run"),
     QT_TRANSLATE_NOOP("Alert", "Find out which caller uses this tenant.")},
    {QT_TRANSLATE_NOOP("Alert", "A run lost its sandbox"),
     QT_TRANSLATE_NOOP("Alert", "The tool was not run again. The run's evidence has what is known.")},
    {QT_TRANSLATE_NOOP("Alert", "Runs keep failing to start"),
     QT_TRANSLATE_NOOP("Alert", "Run `mayfly doctor`, which checks the host and names the cure.")},
    {QT_TRANSLATE_NOOP("Alert", "Runs keep reaching limits"),
     QT_TRANSLATE_NOOP("Alert", "Review this tenant's tools, or its policy's limits.")},
    {QT_TRANSLATE_NOOP("Alert", "Network denied"),
     QT_TRANSLATE_NOOP("Alert", "Nothing left the VM. Consider why the tool wants a network.")},
    {QT_TRANSLATE_NOOP("Alert", "The queue is full"),
     QT_TRANSLATE_NOOP("Alert", "Send fewer runs, or raise tenant_queue in engine.json.")},
    {QT_TRANSLATE_NOOP("Alert", "Evidence cannot be written"),
     QT_TRANSLATE_NOOP(
         "Alert", "New runs are refused while this lasts. Afterwards, verify the log on the Evidence page.")},
    {QT_TRANSLATE_NOOP("Alert", "A run lost its gateway"),
     QT_TRANSLATE_NOOP("Alert", "Nothing passed after that. The run's Network tab has what came before.")},
});
static_assert(alertWordings.size() == namesOf(AlertKind()).size());

constexpr std::array severityWords{QT_TRANSLATE_NOOP("Alert", "Low"), QT_TRANSLATE_NOOP("Alert", "Medium"),
                                   QT_TRANSLATE_NOOP("Alert", "High"),
                                   QT_TRANSLATE_NOOP("Alert", "Critical")};

} // namespace

QString headlineOf(const Alert& alert)
{
    return QCoreApplication::translate("Alert", alertWordings.at(static_cast<size_t>(alert.kind)).headline);
}

QString adviceOn(const Alert& alert)
{
    return QCoreApplication::translate("Alert", alertWordings.at(static_cast<size_t>(alert.kind)).advice);
}

QString severityOf(const Alert& alert)
{
    return QCoreApplication::translate("Alert", severityWords.at(static_cast<size_t>(alert.severity)));
}

std::string identityOf(const Alert& alert)
{
    return fmt::format("{} {} {}", alert.id, alert.raisedAt, alert.runId.value_or(""));
}

QString localTime(const std::string& timestamp)
{
    return ui::shownDate(ui::dateTimeOf(timestamp).toLocalTime());
}

} // namespace mayfly::monitor
