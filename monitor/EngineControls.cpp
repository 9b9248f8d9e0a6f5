#include "monitor/EngineControls.h"

#include "ui/FormDialog.h"

#include <QLineEdit>

namespace mayfly::monitor {

EngineControls::EngineControls(ui::Hub& hub)
    : m_hub(hub)
    , m_pause(ui::makeAction(this, "pauseAdmission", tr("&Pause new runs...")))
    , m_resume(ui::makeAction(this, "resumeAdmission", tr("&Resume")))
    , m_emergencyStop(ui::makeAction(this, "emergencyStop", tr("Emergency &stop..."),
                                     {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_X)}))
{
    QAction* review = ui::makeAction(this, "reviewQuarantine", tr("Review"));
    m_quarantineNews->addButton(review);
    m_admissionNews->addButton(m_resume);
    m_pause->setIcon(ui::theme::icon("pause"));
    m_emergencyStop->setIcon(ui::theme::icon("halt", ui::Colour::Danger));

    connect(review, &QAction::triggered, &hub, &ui::Hub::quarantineWanted);
    connect(m_resume, &QAction::triggered, this, &EngineControls::resume);
    connect(m_pause, &QAction::triggered, this, [this] {
        askToPause(tr("Pause new runs"),
                   tr("New and queued runs are refused until somebody resumes, even if the engine restarts. "
                      "Those that are running go on."),
                   tr("Pause"), {"paused by the operator", false});
    });
    connect(m_emergencyStop, &QAction::triggered, this, [this] {
        askToPause(tr("Emergency stop"),
                   tr("Every live and queued run is ended, whoever started it, and its cleanup is verified. "
                      "New runs are refused until somebody resumes."),
                   tr("Stop all runs"), {"emergency stop", true});
    });
    connect(&hub, &ui::Hub::statusChanged, this, &EngineControls::showStatus);
    showStatus();
}

void EngineControls::showStatus()
{
    const std::optional<api::EngineStatus>& status = m_hub.status();
    m_emergencyStop->setEnabled(status.has_value());
    m_pause->setEnabled(status && !status->paused);
    m_resume->setEnabled(status && status->paused);
    // Both outlast an engine, so what was last known stays up.
    if (!status)
        return;

    if (status->quarantined > 0)
        m_quarantineNews->tell(ui::Tone::Danger, tr("Quarantine"),
                               tr("The cleanup of %n sandbox(es) is not proven. New runs are refused.",
                                  nullptr, ui::asCount(status->quarantined)));
    else
        m_quarantineNews->hide();

    if (status->paused)
        m_admissionNews->tell(ui::Tone::Caution, tr("New runs are paused"),
                              ui::shownAsSentence(*status->paused).left(300));
    else if (status->admissionStopped && status->quarantined == 0)
        m_admissionNews->tell(tr("New runs are refused"), Error{*status->admissionStopped});
    else
        m_admissionNews->hide();
}

void EngineControls::askToPause(const QString& title, const QString& explanation, const QString& verb,
                                const api::Pause& usual)
{
    const QString scope = m_hub.isPractice()
                              ? tr("This is for the demonstration home only. Your real runs go on.\n\n")
                              : QString();
    auto* dialog =
        new ui::FormDialog(m_admissionNews->parentWidget(), "pauseDialog", title, scope + explanation, verb);
    QLineEdit* reason = dialog->addLine("reason", tr("Reason, for the log"));
    reason->setPlaceholderText(ui::worded(usual.reason));
    connect(dialog, &ui::FormDialog::submitted, dialog, [dialog, reason, usual, engine = m_hub.engine()] {
        api::Pause request = usual;
        if (const QString typed = reason->text().trimmed(); !typed.isEmpty())
            request.reason = typed.toStdString();
        dialog->attempt([engine, request] { return engine.call(request); }, [](const auto&) {});
    });
    dialog->open();
}

void EngineControls::resume()
{
    m_resuming.start([engine = m_hub.engine()] { return engine.call(api::Resume{}); },
                     [this](const Status& resumed) {
                         if (!resumed)
                             m_admissionNews->tell(tr("New runs are still paused"), resumed.error());
                     });
}

} // namespace mayfly::monitor
