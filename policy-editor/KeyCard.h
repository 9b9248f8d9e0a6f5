#pragma once

#include "setup/KeySurvey.h"
#include "ui/Controls.h"

class QFormLayout;

namespace mayfly::editor {

/// All that is known of one key, in plain words.
class KeyCard : public QWidget {
    Q_OBJECT

public:
    /// The commands get buttons at its foot.
    explicit KeyCard(const QList<QAction*>& commands);

    void present(const KeySummary& key);

    /// A key's standing as a word and a shape.
    static QString stateOf(const KeySummary& key);
    static QIcon shapeOf(const KeySummary& key);

private:
    static QString meaningOf(const KeySummary& key);
    QLabel* addFact(const char* name, const QString& label);
    void setFact(QLabel* fact, const QString& text);

    ui::Glyph* m_shape = new ui::Glyph(28);
    QLabel* m_name = ui::plainLabel("keyName", {}, ui::Emphasis::Title);
    QLabel* m_meaning = ui::paragraph("keyMeaning");
    QFormLayout* m_facts;
    QLabel* m_fingerprint = addFact("keyFingerprint", tr("Fingerprint"));
    QLabel* m_admitted = addFact("keyAdmitted", tr("Trusted since"));
    QLabel* m_revoked = addFact("keyRevoked", tr("Revoked"));
    QLabel* m_policies = addFact("keyPolicies", tr("Policies signed"));
    QLabel* m_images = addFact("keyImages", tr("Images signed"));
};

} // namespace mayfly::editor
