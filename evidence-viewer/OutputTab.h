#pragma once

#include "evidence-viewer/DossierTab.h"
#include "ui/BytesView.h"

class QComboBox;
class QStackedWidget;

namespace mayfly::viewer {

/// What the tool printed: as it appeared, on its terminal if it had one, or each stream byte for byte.
class OutputTab : public DossierTab {
    Q_OBJECT

public:
    OutputTab();

private:
    void fill(const SharedDossier& dossier) override;
    void showChoice();
    void showAsItAppeared();
    /// Null for the output as it appeared.
    [[nodiscard]] const ChainLink* chosenStream() const;

    SharedDossier m_shown;
    QWidget* m_bar = new QWidget;
    QComboBox* m_choice;
    QPushButton* m_save = ui::plainButton("saveStream", tr("Save…"));
    ui::Banner* m_news = new ui::Banner("outputNews");
    QStackedWidget* m_views;
    QLabel* m_remark = ui::paragraph("outputRemark", {}, ui::Emphasis::Muted);
    ui::BytesView* m_bytes = new ui::BytesView("streamBytes", tr("The chosen stream"));
    std::unique_ptr<QWidget> m_screen;
    ui::Job m_reading;
};

} // namespace mayfly::viewer
