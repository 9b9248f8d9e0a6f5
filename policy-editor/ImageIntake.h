#pragma once

#include "imaging/ImageBuilder.h"
#include "policy-editor/ErrandBar.h"
#include "policy-editor/ImageList.h"
#include "ui/Hub.h"

namespace mayfly::editor {

/// The commands that bring a new image into the home.
class ImageIntake : public QObject {
    Q_OBJECT

public:
    ImageIntake(ui::Hub& hub, ErrandBar& errands, ImageList& list);

    QAction* const build = ui::makeAction(this, "buildImage", tr("Build a variant…"), QKeySequence::New);
    QAction* const importFile =
        ui::makeAction(this, "importImageFile", tr("Import an archive…"), QKeySequence::Open);
    QAction* const importFolder = ui::makeAction(this, "importImageFolder", tr("Import an OCI layout…"));
    QAction* const chooseMirrors = ui::makeAction(this, "chooseMirrors", tr("Debian mirrors…"));

private:
    using Candidate = std::shared_ptr<ImageCandidate>;

    void askForRecipe();
    void startBuilding();
    void askForMirrors();
    void examine(const Path& source, const std::string& reference = {});
    void askWhichImage(const Path& source, const std::vector<std::string>& references);
    void offerContainer(const Candidate& candidate);
    void askForFingerprint(const Candidate& candidate);
    void announce(const api::ImageStatus& image);

    ui::Hub& m_hub;
    ErrandBar& m_errands;
    ImageList& m_list;
    /// Kept until it has been built, so that a misspelt package loses nothing that was typed.
    ImageRecipe m_recipe{.name = {}};
};

} // namespace mayfly::editor
