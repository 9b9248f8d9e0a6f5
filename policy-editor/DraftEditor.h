#pragma once

#include "policy-editor/Drafts.h"
#include "policy-editor/PolicyForm.h"
#include "policy-editor/RuleTester.h"
#include "policy-editor/SecretShelf.h"
#include "ui/Controls.h"
#include "ui/Hub.h"

#include <QPointer>

class QPlainTextEdit;
class QTabWidget;

namespace mayfly::editor {

/// One draft, as a form and as JSON, with what it means beside them.
class DraftEditor : public QWidget {
    Q_OBJECT

public:
    DraftEditor(ui::Hub& hub, const PolicyStock& stock);

    /// Null disables the actions.
    void setDraft(Draft* draft);
    void takeStock();
    /// Empty while the draft is not valid.
    [[nodiscard]] std::optional<Policy> policy() const
    {
        return m_valid ? m_assessment.policy : std::nullopt;
    }
    void goTo(const std::string& key) { m_form->goTo(key); }
    [[nodiscard]] QAction* storeSecret() const { return m_secrets->store; }

    QAction* const undo = ui::makeAction(this, "undoEdit", tr("&Undo"), QKeySequence::Undo);
    QAction* const redo =
        ui::makeAction(this, "redoEdit", tr("&Redo"), QKeySequence::keyBindings(QKeySequence::Redo));
    QAction* const nextProblem = ui::makeAction(this, "nextProblem", tr("Ne&xt Problem"), {Qt::Key_F8});
    QAction* const discard = ui::makeAction(this, "discardDraft", tr("&Discard…"));
    QAction* const tryOut =
        ui::makeAction(this, "tryDraft", tr("&Try on a Tool"), {QKeySequence(tr("Ctrl+T"))});
    QAction* const sign = ui::makeAction(this, "signDraft", tr("Review and &Sign…"), QKeySequence::Save);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHeader();
    void editField(const PolicyField& field, const std::string& value);
    void editJson();
    void askForReason(const PolicyField& field);
    void refresh(bool afresh);
    void assess();
    void goToNextProblem();

    const PolicyStock& m_stock;
    QPointer<Draft> m_draft;
    /// While the draft is not valid, all but the problems are those of its last valid state.
    Assessment m_assessment;
    bool m_valid = false;
    /// The form or the JSON, while the user's edit of it is applied: it must not be rewritten as they type.
    const QWidget* m_source = nullptr;
    size_t m_problemsVisited = 0;

    QLabel* m_title = ui::plainLabel("draftTitle", {}, ui::Emphasis::Title);
    QLabel* m_standing = ui::plainLabel("draftStanding", {}, ui::Emphasis::Muted);
    RuleTester* m_tester = new RuleTester;
    SecretShelf* m_secrets;
    PolicyForm* m_form;
    QTabWidget* m_views;
    ui::NoteList* m_summary = new ui::NoteList("draftSummary");
    ui::NoteList* m_changes = new ui::NoteList("draftChanges");
    ui::NoteList* m_jsonProblems = new ui::NoteList("jsonProblems");
    QPlainTextEdit* m_json;
};

} // namespace mayfly::editor
