#include "monitor/MonitorPage.h"

namespace mayfly::monitor {

MonitorPage::MonitorPage(ui::Hub& hub)
    : m_hub(hub)
{
    setObjectName("monitorPage");
    connect(&m_hub, &ui::Hub::logGrew, this, qOverload<>(&QWidget::update));
}

ui::Page::Commands MonitorPage::commands() const
{
    return {};
}

} // namespace mayfly::monitor
