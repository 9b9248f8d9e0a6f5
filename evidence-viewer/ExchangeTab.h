#pragma once

#include "evidence-viewer/DossierTab.h"
#include "ui/ExchangeView.h"
#include "ui/Job.h"

namespace mayfly::viewer {

/// What was said to and by the run's MCP server.
class ExchangeTab : public DossierTab {
    Q_OBJECT

public:
    ExchangeTab();

private:
    void fill(const SharedDossier& dossier) override;

    QLabel* m_remark = ui::paragraph("exchangeRemark", {}, ui::Emphasis::Muted);
    ui::ExchangeView* m_view = new ui::ExchangeView;
    ui::Job m_reading;
};

} // namespace mayfly::viewer
