#pragma once

#include "dossier/Dossier.h"
#include "ui/Banner.h"

class QHBoxLayout;

namespace mayfly::viewer {

/// Names a run and says how far its record can be trusted. It stays above whatever else is shown of the run.
class DossierHeading : public QWidget {
    Q_OBJECT

public:
    explicit DossierHeading(const char* name);

    void addButton(QAction* action);
    void present(const Dossier& dossier);

private:
    void presentCaveats(const Dossier& dossier);

    QHBoxLayout* m_row;
    ui::Glyph* m_shape = new ui::Glyph(18);
    QLabel* m_verdict = ui::plainLabel("verdict", {}, ui::Emphasis::Strong);
    QLabel* m_title = ui::paragraph("dossierTitle");
    ui::Banner* m_damage = new ui::Banner("dossierDamage");
    ui::Banner* m_caveats = new ui::Banner("dossierCaveats");
};

} // namespace mayfly::viewer
