#include "evidence-viewer/AuditBar.h"

#include "ui/FileChoice.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>

namespace mayfly::viewer {

AuditBar::AuditBar(ui::Hub& hub)
    : m_hub(hub)
    , m_progress(ui::make<QProgressBar>("auditProgress", tr("Progress of verification")))
    , m_problems(ui::make<QListWidget>("auditProblems", tr("What is wrong, and where")))
{
    setObjectName("auditBar");
    m_verify->setIcon(ui::theme::icon("shield"));
    m_verify->setIconText(tr("Verify All"));
    layOut();
    connect(m_verify, &QAction::triggered, this, [this] { verify(std::nullopt); });
    connect(m_verifyAgainst, &QAction::triggered, this, [this] {
        ui::chooseFile(window(), tr("Choose an Earlier Checkpoint"),
                       [this](const Path& file) { verify(file); });
    });
    connect(m_export, &QAction::triggered, this, [this] {
        ui::chooseNewFile(window(), tr("Export Checkpoint"),
                          ui::shown(timestamp().substr(0, 10) + ".checkpoint"),
                          [this](const Path& file) { exportCheckpoint(file); });
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_job.requestStop(); });
    connect(m_problems, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid())
            emit m_hub.evidenceWanted(item->data(Qt::UserRole).toByteArray().toStdString());
    });
}

void AuditBar::layOut()
{
    QAction* dismiss = ui::makeAction(this, "dismissAudit", tr("Dismiss"));
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    m_news->addButton(dismiss);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    m_problems->setWordWrap(true);
    m_problems->setIconSize({16, 16});

    auto* row = new QHBoxLayout(m_underWay);
    row->setContentsMargins({});
    row->addWidget(m_stage);
    row->addWidget(m_progress, 1);
    row->addWidget(m_cancel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_underWay);
    column->addWidget(m_news);
    column->addWidget(m_problems);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void AuditBar::setBusy(bool busy)
{
    for (QAction* action : commands())
        action->setEnabled(!busy);
    m_underWay->setVisible(busy);
    m_stage->setText(tr("Reading the log…"));
    m_progress->setRange(0, 0);
    m_news->hide();
    m_problems->hide();
    show();
}

void AuditBar::verify(const std::optional<Path>& checkpoint)
{
    setBusy(true);
    m_job.start(
        [this, home = m_hub.home(), checkpoint](const ui::Task::Link& link) {
            const auto progress = [&](int64_t done, int64_t total) {
                link.post([this, done, total] { showProgress(done, total); });
            };
            return auditHome(home, checkpoint, {.progress = progress, .stop = link.stopToken()});
        },
        [this, against = checkpoint.has_value()](const Result<AuditReport>& report) {
            showReport(report, against);
        });
}

void AuditBar::showProgress(int64_t done, int64_t total)
{
    constexpr int steps = 1000;
    m_stage->setText(tr("Verifying log entry %L1 of %L2").arg(done + 1).arg(total));
    m_progress->setRange(0, steps);
    m_progress->setValue(static_cast<int>(done * steps / std::max(total, done + 1)));
}

void AuditBar::showReport(const Result<AuditReport>& report, bool againstCheckpoint)
{
    setBusy(false);
    if (!report)
        return m_news->tell(tr("Not verified"), report.error());
    const QString extent = tr("Log entries: %L1. Finished runs: %L2.").arg(report->entries).arg(report->runs);
    if (report->verified)
        return m_news->tell(
            ui::Tone::Good, tr("All evidence verifies"),
            againstCheckpoint
                ? tr("%1 The log still begins with all that the checkpoint covered.").arg(extent)
                : extent);
    if (report->problems.empty())
        return m_news->tell(ui::Tone::Caution, tr("Cancelled"),
                            tr("Nothing was wrong so far. %1").arg(extent));

    QStringList sentences{tr("Problems: %L1.").arg(report->problemCount), extent};
    if (report->problemCount > std::ssize(report->problems))
        sentences << tr("The first %L1 problems are listed.").arg(report->problems.size());
    if (report->cancelled)
        sentences << tr("It was cancelled before the end.");
    m_news->tell(ui::Tone::Danger, tr("The evidence does not verify"), sentences.join(u' '));
    m_problems->clear();
    for (const Problem& problem : report->problems) {
        auto* item = new QListWidgetItem(ui::theme::icon(ui::Tone::Danger),
                                         ui::shownAsSentence(problem.message), m_problems);
        if (problem.runId)
            item->setData(Qt::UserRole, QByteArray::fromStdString(*problem.runId));
    }
    m_problems->setFixedHeight(fontMetrics().lineSpacing() * (m_problems->count() == 1 ? 3 : 5));
    m_problems->show();
}

void AuditBar::exportCheckpoint(const Path& file)
{
    setBusy(true);
    m_job.start(
        [home = m_hub.home(), file]() -> Status { return replaceFile(file, TRY(currentCheckpoint(home))); },
        [this, file](const Status& saved) {
            setBusy(false);
            if (!saved)
                return m_news->tell(tr("Not exported"), saved.error());
            m_news->tell(ui::Tone::Good, tr("Checkpoint exported"),
                         tr("Keep %1 away from this machine. Verifying against it shows any rollback.")
                             .arg(ui::shown(file.native())));
        });
}

} // namespace mayfly::viewer
