#include "evidence-viewer/EvidencePage.h"

namespace mayfly::viewer {

EvidencePage::EvidencePage(ui::Hub& hub)
    : m_hub(hub)
{
    setObjectName("evidencePage");
    connect(&m_hub, &ui::Hub::logGrew, this, qOverload<>(&QWidget::update));
}

ui::Page::Commands EvidencePage::commands() const
{
    return {};
}

} // namespace mayfly::viewer
