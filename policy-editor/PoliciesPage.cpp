#include "policy-editor/PoliciesPage.h"

namespace mayfly::editor {

PoliciesPage::PoliciesPage(ui::Hub& hub)
    : m_hub(hub)
{
    setObjectName("policiesPage");
    connect(&m_hub, &ui::Hub::logGrew, this, qOverload<>(&QWidget::update));
}

ui::Page::Commands PoliciesPage::commands() const
{
    return {};
}

} // namespace mayfly::editor
