#include "evidence-viewer/ExchangeTab.h"

#include "evidence-viewer/DossierFacts.h"

namespace mayfly::viewer {

ExchangeTab::ExchangeTab()
{
    layout()->addWidget(m_remark);
    share({{m_view, 1}});
}

void ExchangeTab::fill(const SharedDossier& dossier)
{
    const auto remark = [this](const QString& text) {
        m_remark->setText(text);
        m_remark->setVisible(!text.isEmpty());
    };
    m_reading.abandon();
    m_view->present(nullptr);
    const std::optional<QString> excuse = DossierFacts::excuse(*dossier, LinkKind::Exchange);
    remark(excuse.value_or(QString()));
    if (excuse)
        return;
    m_reading.start([dossier] { return mcp::readExchange(checkedReader(dossier), dossier->result); },
                    [this, remark](Result<mcp::Exchange> exchange) {
                        if (exchange)
                            m_view->present(std::make_shared<const mcp::Exchange>(std::move(*exchange)));
                        else
                            remark(ui::shownAsSentence(exchange.error().text()));
                    });
}

} // namespace mayfly::viewer
