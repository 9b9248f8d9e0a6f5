#pragma once

#include "policy-editor/PolicyStock.h"
#include "policy-editor/RuleTester.h"
#include "ui/Banner.h"
#include "ui/FactSheet.h"
#include "ui/NoteList.h"

class QComboBox;
class QTabWidget;

namespace mayfly::editor {

/// An installed policy: what it means, its fields, and how it came to be.
class SignedPolicyView : public QWidget {
    Q_OBJECT

public:
    /// The buttons go beside its name.
    explicit SignedPolicyView(const QList<QWidget*>& buttons);

    void present(const InstalledPolicy& installed, const PolicyHistory& history);
    /// The one that is chosen in the history. Null if there is none.
    [[nodiscard]] const Policy* chosenVersion() const;

    QAction* const restore = ui::makeAction(this, "restoreVersion", tr("Draft from This &Version"));
    QAction* const draftUpdate = ui::makeAction(this, "draftUpdate", tr("Dr&aft the Update"));

private:
    QWidget* makeSummary();
    QWidget* makeHistory();
    void listVersions();
    void offerOtherVersions();
    void compareVersions();

    std::vector<PolicyVersion> m_versions;

    QLabel* m_title = ui::plainLabel("policyTitle", {}, ui::Emphasis::Title);
    QLabel* m_standing = ui::plainLabel("policyStanding", {}, ui::Emphasis::Muted);
    ui::Banner* m_unusable = new ui::Banner("unusablePolicy");
    ui::Banner* m_outdated = new ui::Banner("outdatedPolicy");
    QTabWidget* m_views;
    ui::NoteList* m_warnings = new ui::NoteList("policyWarnings");
    ui::NoteList* m_abilities = new ui::NoteList("policyAbilities");
    ui::NoteList* m_restrictions = new ui::NoteList("policyRestrictions");
    ui::FactSheet* m_fields = new ui::FactSheet("policyFields", tr("Every field"));
    RuleTester* m_tester = new RuleTester;
    QTreeWidget* m_history;
    QComboBox* m_against;
    ui::NoteList* m_changes = new ui::NoteList("versionChanges");
};

} // namespace mayfly::editor
