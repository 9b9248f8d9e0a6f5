#include "console/StatusLine.h"

#include "evidence/Log.h"
#include "trust/KeyFolder.h"
#include "ui/Survey.h"
#include "ui/Theme.h"

#include <QBoxLayout>
#include <QLocale>

namespace mayfly {
namespace {

/// Gives the number of entries.
Result<int64_t> checkHeadOfLog(const Home& home)
{
    const PublicKey key = TRY(KeyFolder(home.keys()).publicKey(KeyRole::Log));
    int64_t entries = 0;
    TRY(readStore(home.evidence(), [&](Db& db) -> Status {
        entries = TRY(log::checkedHead(db, key)).size;
        return {};
    }));
    return entries;
}

} // namespace

StatusLine::StatusLine(ui::Hub& hub, QAction* emergencyStop)
    : m_hub(hub)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_accelerator);
    row->addSpacing(12);
    row->addWidget(m_load);
    row->addStretch();
    row->addWidget(m_logShape);
    row->addWidget(m_log);
    m_alerts->setIcon(ui::theme::icon(ui::Tone::Caution));
    m_alerts->setText(tr("Alerts"));
    row->addWidget(m_alertsButton = ui::flatButtonFor(m_alerts));
    row->addWidget(ui::flatButtonFor(emergencyStop));
    m_alertsButton->hide();
    connect(m_alerts, &QAction::triggered, &hub, &ui::Hub::alertsWanted);
    connect(&hub, &ui::Hub::statusChanged, this, &StatusLine::showLoad);
    connect(&hub, &ui::Hub::engineBack, this, [this] { m_askedForAccelerator = false; });
    connect(&hub, &ui::Hub::logGrew, this, &StatusLine::checkLog);
}

void StatusLine::showLoad()
{
    const auto& status = m_hub.status();
    m_load->setText(
        status ? tr("%n spare(s) ready  ·  %1 running, %2 queued", nullptr, ui::asCount(status->sparesReady))
                     .arg(status->running)
                     .arg(status->queued)
               : tr("No engine"));
    m_alertsButton->setVisible(status && status->unacknowledgedAlerts > 0);
    m_alerts->setText(tr("Alerts: %1").arg(status ? status->unacknowledgedAlerts : 0));
    if (status && !status->admissionStopped && !std::exchange(m_askedForAccelerator, true))
        learnAccelerator();
}

void StatusLine::learnAccelerator()
{
    m_accelerator->setText(tr("Preparing a VM…"));
    m_warmingUp.start(
        [home = m_hub.home()](const ui::Task::Link& link) {
            return ui::surveyAccelerator(home, link.stopToken());
        },
        [this](const Result<Accelerator>& accelerator) {
            if (!accelerator) {
                m_accelerator->clear();
                return emit hostNotReady(accelerator.error());
            }
            const bool onKvm = *accelerator == Accelerator::Kvm;
            m_accelerator->setText(onKvm ? tr("KVM") : tr("Software emulation"));
            m_accelerator->setToolTip(onKvm ? tr("VMs use the processor's own virtualisation.")
                                            : tr("Slower than KVM, and a weaker boundary. `mayfly doctor` "
                                                 "says why KVM is not used."));
        });
}

void StatusLine::checkLog()
{
    m_checkingLog.start(
        [home = m_hub.home()] { return checkHeadOfLog(home); },
        [this](const Result<int64_t>& entries) {
            m_logShape->setIcon(ui::theme::icon(entries ? ui::Tone::Good : ui::Tone::Danger));
            m_log->setText(entries
                               ? tr("Log checkpoint verified, %Ln entries", nullptr, ui::asCount(*entries))
                               : tr("The log does not verify"));
            m_log->setToolTip(entries ? tr("The Evidence page can verify every entry.")
                                      : ui::plainToolTip(ui::shownAsSentence(entries.error().text())));
        });
}

} // namespace mayfly
