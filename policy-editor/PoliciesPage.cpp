#include "policy-editor/PoliciesPage.h"

#include "policy-editor/ImagesTab.h"
#include "policy-editor/KeysTab.h"
#include "policy-editor/PoliciesTab.h"

#include <QAction>

namespace mayfly::editor {

PoliciesPage::PoliciesPage(ui::Hub& hub)
    : TabbedPage("policyTabs", tr("Policies, keys and images"))
{
    setObjectName("policiesPage");
    const QAction* showPolicies = addTab(new PoliciesTab(hub), "showPolicies", tr("Policies"));
    addTab(new KeysTab(hub), "showKeys", tr("Keys"));
    addTab(new ImagesTab(hub), "showImages", tr("Images"));

    connect(&hub, &ui::Hub::policyWanted, showPolicies, &QAction::trigger);
    connect(&hub, &ui::Hub::exceptionWanted, showPolicies, &QAction::trigger);
    connect(&hub, &ui::Hub::fittedPolicyWanted, showPolicies, &QAction::trigger);
}

} // namespace mayfly::editor
