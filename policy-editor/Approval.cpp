#include "policy-editor/Approval.h"

#include "policy-editor/Assessment.h"
#include "policy-editor/Unlock.h"
#include "setup/Setup.h"
#include "ui/FormDialog.h"
#include "ui/Layouts.h"
#include "ui/NoteList.h"

namespace mayfly::editor {
namespace {

void showMeaning(ui::FormDialog* dialog, const Policy& policy, const PolicyStock& stock)
{
    const Assessment assessment = Assessment::of(json::encode(policy), stock);
    auto* notes = new ui::NoteList("approvalNotes");
    notes->setNotes(
        (assessment.baseline ? ui::NoteList::ofComparison(*assessment.baseline, policy) : ui::Notes()) +
        ui::NoteList::ofRemarks(ui::Note::Mark::Warning, assessment.warnings) +
        ui::NoteList::ofAbilities(policy) + ui::NoteList::ofRestrictions(policy));
    QScrollArea* sheet = ui::scrolling("approvalSheet", Approval::tr("What the policy means"), notes);
    sheet->setFrameShape(QFrame::StyledPanel);
    sheet->setFixedHeight(400);
    dialog->addRow({}, sheet);
    dialog->open();
}

} // namespace

void Approval::askToSign(QWidget* parent, const Home& home, const PolicyStock& stock, const Policy& draft,
                         Installed then)
{
    const QString what = tr("%1, version %2").arg(ui::shown(draft.name), QString::number(draft.version));
    auto* dialog =
        new ui::FormDialog(parent, "approval", tr("Sign %1?").arg(what),
                           tr("Every new run that asks for this name gets it from then on."), tr("Sign"));
    const auto install = [=, then = std::move(then)](const PrivateKey& key) {
        dialog->attempt([=] { return signAndInstall(home, draft, key); },
                        [then](const Result<PolicyRef>& installed) { then(*installed); });
    };
    QObject::connect(dialog, &ui::FormDialog::submitted, [=] {
        withAuthoringKey(dialog, home, tr("To sign the policy %1.").arg(what), install);
    });
    showMeaning(dialog, draft, stock);
}

void Approval::askToInstall(QWidget* parent, const Home& home, const PolicyStock& stock,
                            const VerifiedPolicy& policy, const std::string& signer, Installed then)
{
    auto* dialog = new ui::FormDialog(
        parent, "approval",
        tr("Install %1, version %2?").arg(ui::shown(policy->name), QString::number(policy->version)),
        tr("It is signed by %1. Every new run that asks for this name gets it from then on.")
            .arg(ui::shown(signer)),
        tr("Install"));
    QObject::connect(dialog, &ui::FormDialog::submitted, [=, token = policy.token(), then = std::move(then)] {
        dialog->attempt([=] { return EngineClient(home).call(api::InstallPolicy{token}); },
                        [then](const Result<PolicyRef>& installed) { then(*installed); });
    });
    showMeaning(dialog, *policy, stock);
}

} // namespace mayfly::editor
