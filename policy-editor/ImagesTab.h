#pragma once

#include "imaging/SecurityUpdates.h"
#include "policy-editor/ErrandBar.h"
#include "policy-editor/ImageDetails.h"
#include "policy-editor/ImageIntake.h"
#include "policy-editor/ImageList.h"
#include "policy-editor/ImageUpkeep.h"
#include "ui/Page.h"

class QStackedLayout;

namespace mayfly::editor {

/// The images that policies can pin, and all that can be done with them.
class ImagesTab : public ui::Page {
    Q_OBJECT

public:
    explicit ImagesTab(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] QString workInProgress() const override;

protected:
    void showEvent(QShowEvent*) override;

private:
    QLayout* makeToolbar();
    QWidget* makeBrowser();
    void reload();
    void showCurrent();
    void enableCommands();

    ui::Hub& m_hub;
    ErrandBar* m_errands = new ErrandBar;
    ImageList* m_list = new ImageList;
    ImageDetails* m_details = new ImageDetails;
    ImageIntake m_intake;
    ImageUpkeep m_upkeep;
    QStackedLayout* m_views;
    QWidget* m_browser;
    QWidget* m_empty;
    ui::Job m_listing;
    bool m_changedWhileListing = false;
    /// The last answer, encoded, so that one with no news disturbs nothing.
    std::string m_listed;
};

} // namespace mayfly::editor
