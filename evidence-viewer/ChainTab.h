#pragma once

#include "evidence-viewer/ChainTree.h"
#include "evidence-viewer/DossierTab.h"

namespace mayfly::viewer {

/// The chain beside the raw bytes of whatever is selected in it.
class ChainTab : public DossierTab {
    Q_OBJECT

public:
    ChainTab();

private:
    void fill(const SharedDossier& dossier) override;
    void showPart();

    SharedDossier m_shown;
    ChainTree* m_tree = new ChainTree;
    QLabel* m_caption = ui::plainLabel("rawCaption", {}, ui::Emphasis::Muted);
    QPushButton* m_copy = ui::plainButton("copyDigest", tr("Copy Digest"));
    QPushButton* m_save = ui::plainButton("saveLink", tr("Save…"));
    ui::Banner* m_news = new ui::Banner("linkNews");
    ui::BytesView* m_bytes = new ui::BytesView("rawBytes", tr("Raw bytes of the chosen link"));
};

} // namespace mayfly::viewer
