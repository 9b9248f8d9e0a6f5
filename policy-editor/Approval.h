#pragma once

#include "policy-editor/PolicyStock.h"
#include "policy/VerifiedPolicy.h"

#include <QCoreApplication>
#include <QWidget>

namespace mayfly::editor {

/// The last step before a policy is in force: a dialog named "approval", whose list "approvalNotes" has what
/// changes, the warnings and the summary, in that order.
class Approval {
    Q_DECLARE_TR_FUNCTIONS(mayfly::editor::Approval)

public:
    using Installed = std::function<void(const PolicyRef&)>;

    static void askToSign(QWidget* parent, const Home& home, const PolicyStock& stock, const Policy& draft,
                          Installed then);
    static void askToInstall(QWidget* parent, const Home& home, const PolicyStock& stock,
                             const VerifiedPolicy& policy, const std::string& signer, Installed then);
};

} // namespace mayfly::editor
