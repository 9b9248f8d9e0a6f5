#pragma once

#include "policy-editor/DraftEditor.h"
#include "policy-editor/PolicyList.h"
#include "policy-editor/SignedPolicyView.h"
#include "ui/Page.h"

class QStackedWidget;

namespace mayfly::editor {

/// The list of policies beside the one that is chosen, and all that can be done with one.
class PoliciesTab : public ui::Page {
    Q_OBJECT

public:
    explicit PoliciesTab(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] QString workInProgress() const override;

protected:
    void showEvent(QShowEvent*) override;

private:
    void layOut();
    void connectCommands();
    void reload();
    void takeStock(PolicyStock stock);
    void choose(const PolicyList::Choice& choice);
    /// For a name that is not installed, such as that of a draft on trial.
    PolicyList::Choice insteadOf(const std::string& name);
    void present();
    [[nodiscard]] const InstalledPolicy* chosenPolicy() const;

    // In PolicyCommands.cpp.
    void startDraft(std::string text);
    void startNamed(Policy policy, const std::string& wantedName);
    void startNextVersion(Policy policy);
    void editChosen();
    void discardDraft();
    void tryDraft();
    void signDraft();
    void announce(const PolicyRef& installed);
    void importFile(const Path& file);
    void exportChosen();

    // In DraftsFromRuns.cpp.
    /// Acts once the policies and drafts have been read afresh.
    void onceRead(std::function<void()> act);
    /// Opens the draft of that name, which it starts from the installed policy if need be.
    Result<Draft*> draftOf(const std::string& name);
    void draftException(const std::string& policyName, const std::string& host, int64_t port);
    void draftFittedTo(const std::string& runId);

    ui::Hub& m_hub;
    PolicyStock m_stock;
    bool m_loaded = false;
    Drafts m_drafts;
    PolicyList::Choice m_choice{false, "default"};

    QAction* m_new = ui::makeAction(this, "newDraft", tr("&New Draft"), QKeySequence::New);
    QAction* m_edit = ui::makeAction(this, "editPolicy", tr("&Edit"), {QKeySequence(tr("Ctrl+E"))});
    QAction* m_duplicate =
        ui::makeAction(this, "duplicatePolicy", tr("Du&plicate"), {QKeySequence(tr("Ctrl+D"))});
    QAction* m_import = ui::makeAction(this, "importPolicy", tr("&Import…"), QKeySequence::Open);
    QAction* m_export = ui::makeAction(this, "exportPolicy", tr("Exp&ort…"));
    QAction* m_revoke = ui::makeAction(this, "revokePolicy", tr("Revo&ke…"));
    QAction* m_showRuns = ui::makeAction(this, "showPolicyRuns", tr("Past Runs"));

    ui::Banner* m_news = new ui::Banner("policyNews");
    ui::Banner* m_unsaved = new ui::Banner("draftsUnsaved");
    PolicyList* m_list = new PolicyList;
    QStackedWidget* m_views;
    QWidget* m_loading;
    QWidget* m_empty;
    SignedPolicyView* m_signed;
    DraftEditor* m_editor;

    ui::Job m_reading;
    bool m_stale = false;
    std::function<void()> m_onceRead;
    ui::Job m_transfer;
    ui::Job m_fitting;
};

} // namespace mayfly::editor
