#pragma once

#include "policy-editor/KeyCard.h"
#include "policy-editor/KeyDialogs.h"
#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Page.h"

class QStackedWidget;
class QTreeWidget;

namespace mayfly::editor {

/// The keys whose signatures this home accepts.
class KeysTab : public ui::Page {
    Q_OBJECT

public:
    explicit KeysTab(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void layOut();
    void connectCommands();
    void refresh();
    void present(std::vector<KeySummary> keys);
    void warnAbout(const KeySummary& own);
    void followSelection();
    void importKey(const Path& file);
    void exportKey();
    [[nodiscard]] const KeySummary& selected() const;

    ui::Hub& m_hub;
    std::vector<KeySummary> m_keys;
    KeyDialogs m_dialogs;

    QAction* m_protect = ui::makeAction(this, "protectKey", tr("&Protect Key…"));
    QAction* m_create = ui::makeAction(this, "createKey", tr("&Create Key…"), QKeySequence::New);
    QAction* m_import = ui::makeAction(this, "importKey", tr("&Import Key…"));
    QAction* m_rotate = ui::makeAction(this, "rotateKey", tr("R&otate Key…"));
    QAction* m_trust = ui::makeAction(this, "trustKey", tr("&Trust a Colleague's Key…"));
    QAction* m_export = ui::makeAction(this, "exportKey", tr("&Export Public Key…"));
    QAction* m_copy = ui::makeAction(this, "copyFingerprint", tr("Copy &Fingerprint"));
    QAction* m_showRuns = ui::makeAction(this, "showKeyRuns", tr("Show R&uns"));
    QAction* m_revoke = ui::makeAction(this, "revokeKey", tr("&Revoke…"));

    ui::Banner* m_warning = new ui::Banner("keyWarning");
    ui::Banner* m_news = new ui::Banner("keyNews");
    QStackedWidget* m_body;
    QTreeWidget* m_list;
    KeyCard* m_card = new KeyCard({m_export, m_copy, m_showRuns, m_revoke});

    ui::Job m_survey;
    bool m_stale = false;
    ui::Job m_fileWork;
};

} // namespace mayfly::editor
