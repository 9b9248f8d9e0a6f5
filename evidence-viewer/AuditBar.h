#pragma once

#include "dossier/Audit.h"
#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"

class QListWidget;
class QProgressBar;

namespace mayfly::viewer {

/// Verifies all of a home's evidence, and shows how that goes and what it found. Hidden until then.
class AuditBar : public QWidget {
    Q_OBJECT

public:
    explicit AuditBar(ui::Hub& hub);

    [[nodiscard]] QList<QAction*> commands() const { return {m_verify, m_export, m_verifyAgainst}; }

private:
    void layOut();
    void verify(const std::optional<Path>& checkpoint);
    void showProgress(int64_t done, int64_t total);
    void showReport(const Result<AuditReport>& report, bool againstCheckpoint);
    void exportCheckpoint(const Path& file);
    void setBusy(bool busy);

    ui::Hub& m_hub;
    QAction* m_verify = ui::makeAction(this, "verifyEvidence", tr("&Verify All Evidence"));
    QAction* m_export = ui::makeAction(this, "exportCheckpoint", tr("Export Chec&kpoint…"));
    QAction* m_verifyAgainst =
        ui::makeAction(this, "verifyAgainstCheckpoint", tr("Verify Against a Checkpoint…"));
    QWidget* m_underWay = new QWidget;
    QLabel* m_stage = ui::plainLabel("auditStage");
    QProgressBar* m_progress;
    QPushButton* m_cancel = ui::plainButton("cancelAudit", tr("Cancel"));
    ui::Banner* m_news = new ui::Banner("auditNews");
    QListWidget* m_problems;
    ui::Job m_job;
};

} // namespace mayfly::viewer
